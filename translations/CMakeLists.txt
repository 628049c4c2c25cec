file(GLOB languages CONFIGURE_DEPENDS perceptron-lab_*.ts)

add_library(plab_translations STATIC)
qt_add_lrelease(plab_translations TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled
                OPTIONS -silent)
qt_add_resources(plab_translations translations
                 PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(plab_translations PRIVATE Qt6::Core)

add_executable(extract-lesson-text EXCLUDE_FROM_ALL extractlessontext.cpp)
target_link_libraries(extract-lesson-text PRIVATE plab_files)
add_custom_command(OUTPUT lessontext.cpp COMMAND extract-lesson-text lessontext.cpp
                   DEPENDS extract-lesson-text)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../app/*.cpp ../lessons/*.cpp ../lessons/*.h)
list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/lessontext.cpp)
list(JOIN sources "\n" lines)
file(CONFIGURE OUTPUT sources.txt CONTENT "${lines}\n-I${PROJECT_SOURCE_DIR}\n")
set(lupdate Qt6::lupdate -silent -no-obsolete -source-language en @sources.txt)

# Every message as it stands today, for the test that no translation is missing or stale.
add_custom_command(OUTPUT template.ts COMMAND ${lupdate} -ts template.ts DEPENDS ${sources})
add_custom_target(translation-template DEPENDS template.ts)

# English needs only the plural forms.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/perceptron-lab_en.ts)
list(REMOVE_ITEM languages ${english})
add_custom_target(update-translations
    COMMAND ${lupdate} -locations none -disable-heuristic sametext -ts ${languages}
    COMMAND ${lupdate} -locations none -pluralonly -ts ${english}
    DEPENDS translation-template)
