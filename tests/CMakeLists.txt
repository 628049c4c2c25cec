# Each test is a program of one source file, and links only what it tests.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

# The tests include what moc makes of them, which clang-tidy needs without a whole build.
add_custom_target(moc_sources)

# Makes a test of each source file in and below the folder.
#   LINKS    the layer that is tested, and the support that its tests use
#   HEADERS  the set of precompiled headers: model or widget
function(plab_add_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" HEADERS LINKS)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${tests_LINKS} Qt6::Test)
        if(tests_HEADERS)
            plab_reuse_headers(${name} plab_${tests_HEADERS}_test_headers)
        endif()
        add_dependencies(moc_sources ${name}_autogen)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

add_library(plab_test_setups STATIC support/setups.cpp)
target_link_libraries(plab_test_setups PUBLIC plab_core)
target_include_directories(plab_test_setups PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(plab_test_setups PROPERTIES AUTOMOC OFF)

plab_add_tests(core LINKS plab_test_setups)
# This test calls GLPK itself, to check that the core leaves a caller's own use of it alone.
find_package(GLPK REQUIRED)
target_link_libraries(geometrytest PRIVATE GLPK::GLPK)

if(NOT PLAB_APPLICATION)
    return()
endif()

# The layers' two sets of precompiled headers, each with Qt Test added.
foreach(set model widget)
    add_library(plab_${set}_test_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_precompile_headers(plab_${set}_test_headers PRIVATE <QTest> ${${set}_headers})
    set_target_properties(plab_${set}_test_headers PROPERTIES AUTOMOC OFF)
endforeach()
target_link_libraries(plab_model_test_headers PRIVATE Qt6::Gui Qt6::Test)
target_link_libraries(plab_widget_test_headers PRIVATE Qt6::Widgets Qt6::Test)

# The system's own comes first, since that is the one that its NumPy package serves.
find_program(PLAB_PYTHON python3 HINTS /usr/bin DOC "A Python that has NumPy")

add_library(plab_test_fixtures STATIC support/classroom.cpp support/fixtures.cpp)
target_link_libraries(plab_test_fixtures PUBLIC plab_test_setups plab_files Qt6::Test)
plab_reuse_headers(plab_test_fixtures plab_model_test_headers)
target_compile_definitions(plab_test_fixtures PUBLIC
    PLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PLAB_TRANSLATION_TEMPLATE="${PROJECT_BINARY_DIR}/translations/template.ts"
    PLAB_PLUGIN_DIR="${CMAKE_CURRENT_BINARY_DIR}/plugins"
    PLAB_PYTHON="${PLAB_PYTHON}"
    PLAB_PROGRAM="$<TARGET_FILE:perceptron-lab>")

# All of the support, with the whole application.
add_library(plab_testing STATIC support/keyboard.cpp support/labelcheck.cpp
                                support/layoutcheck.cpp support/windowdriver.cpp
                                support/writing.cpp)
target_link_libraries(plab_testing PUBLIC plab_test_fixtures plab_window plab_cli)
plab_reuse_headers(plab_testing plab_widget_test_headers)
add_dependencies(plab_testing perceptron-lab)

plab_add_tests(lessons/base     HEADERS model  LINKS plab_base)
plab_add_tests(lessons/explain  HEADERS model  LINKS plab_explain plab_test_setups)
# Tasks are tested on the course's pages, which the files layer reads.
plab_add_tests(lessons/tasks    HEADERS model  LINKS plab_tasks plab_test_fixtures)
plab_add_tests(lessons/files    HEADERS model  LINKS plab_files plab_test_fixtures)
plab_add_tests(lessons/course   HEADERS model  LINKS plab_files)
plab_add_tests(lessons/document HEADERS model  LINKS plab_document plab_test_fixtures)
plab_add_tests(lessons/plots    HEADERS widget LINKS plab_export plab_test_fixtures)
plab_add_tests(translations     HEADERS widget LINKS plab_page plab_test_fixtures)
plab_add_tests(app              HEADERS widget LINKS plab_testing)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS lessons/*.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    if(NOT TARGET ${name})
        message(FATAL_ERROR "The folder of ${source} needs a plab_add_tests line.")
    endif()
endforeach()

# These also open a student's old progress, or edit a lesson.
target_link_libraries(oldfilestest PRIVATE plab_document)
target_link_libraries(sharingtest PRIVATE plab_document)
# This one also lays out a lesson's text.
target_link_libraries(figurestest PRIVATE plab_page)
# These start the real program.
foreach(name oldfilestest tabletest workbooktest)
    add_dependencies(${name} perceptron-lab)
endforeach()
add_dependencies(translationstest translation-template)

# Qt looks for such a plugin in a folder named generic.
add_library(remotecontrol MODULE support/remotecontrol.cpp)
target_link_libraries(remotecontrol PRIVATE Qt6::Widgets)
set_target_properties(remotecontrol PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic)
add_dependencies(moc_sources remotecontrol_autogen)
add_dependencies(recoverytest remotecontrol)

add_library(threadorder MODULE EXCLUDE_FROM_ALL support/threadorder.cpp)
target_link_libraries(threadorder PRIVATE Qt6::Core)

option(PLAB_FUZZERS "Link the fuzzers, which needs Clang and its runtime" OFF)
add_subdirectory(fuzz)

if(PLAB_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
