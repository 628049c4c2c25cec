# Never built here. It puts the example among the compile commands that clang-tidy reads.
add_library(example_for_lint OBJECT EXCLUDE_FROM_ALL example/learnxor.cpp)
target_link_libraries(example_for_lint PRIVATE PerceptronLab::core)

function(add_example_test name)
    add_test(NAME ${name} COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/example ${CMAKE_CURRENT_BINARY_DIR}/${name}
        --build-generator ${CMAKE_GENERATOR} --build-noclean
        --build-options -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON --no-warn-unused-cli
                        -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                        -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}
                        -Dhwy_DIR=${hwy_DIR}
                        -DGLPK_LIBRARY=${GLPK_LIBRARY} -DGLPK_INCLUDE_DIR=${GLPK_INCLUDE_DIR}
                        ${ARGN}
        --test-command learn-xor)
    # PyTorch's outputs, from tests/cases/sigmoid-xor.json.
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION
        "No line splits XOR. Two layers give 0.0055 0.9925 0.9949 0.0047")
endfunction()

add_example_test(fetchedcore -DPLAB_CHECKOUT=${PROJECT_SOURCE_DIR})
if(NOT PLAB_INSTALL)
    return()
endif()

set(prefix "${CMAKE_CURRENT_BINARY_DIR}/a prefix")
add_test(NAME install COMMAND ${CMAKE_COMMAND} "-DPREFIX=${prefix}" -DBUILD=${PROJECT_BINARY_DIR}
         -DCONFIG=$<CONFIG> -P ${CMAKE_CURRENT_SOURCE_DIR}/install.cmake)
set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)

add_example_test(installedcore "-DPerceptronLab_ROOT=${prefix}")
set_tests_properties(installedcore PROPERTIES FIXTURES_REQUIRED installed)

if(NOT PLAB_APPLICATION)
    return()
endif()
if(APPLE)
    set(program_folder perceptron-lab.app/Contents/MacOS)
else()
    set(program_folder ${CMAKE_INSTALL_BINDIR})
endif()
add_test(NAME installedprogram
         COMMAND "${prefix}/${program_folder}/perceptron-lab" export xor-fails -o installed.png)
set_tests_properties(installedprogram PROPERTIES FIXTURES_REQUIRED installed)
