find_package(Qt6 REQUIRED COMPONENTS Test)
# The system's own comes first, since that is the one that its NumPy package serves.
find_program(PLAB_PYTHON python3 HINTS /usr/bin DOC "A Python that has NumPy")

add_library(plab_testing STATIC support/fixtures.cpp support/layoutcheck.cpp support/windowdriver.cpp)
target_link_libraries(plab_testing PUBLIC plab_window plab_cli Qt6::Test)
target_compile_definitions(plab_testing PUBLIC
    PLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PLAB_TRANSLATION_TEMPLATE="${PROJECT_BINARY_DIR}/translations/template.ts"
    PLAB_PLUGIN_DIR="${CMAKE_CURRENT_BINARY_DIR}/plugins"
    PLAB_PYTHON="${PLAB_PYTHON}"
    PLAB_PROGRAM="$<TARGET_FILE:perceptron-lab>")
target_precompile_headers(plab_testing PRIVATE <QTest> ${widget_headers})
add_dependencies(plab_testing perceptron-lab)

# The tests include what moc makes of them, which clang-tidy needs without a whole build.
add_custom_target(moc_sources)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS app/*.cpp core/*.cpp lessons/*.cpp)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE plab_testing)
    target_precompile_headers(${name} REUSE_FROM plab_testing)
    add_dependencies(moc_sources ${name}_autogen)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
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
