cmake_minimum_required(VERSION 4.4)
project(PerceptronLab VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Learn neural networks with numbers you can check by hand")

option(PLAB_APPLICATION "Build the application, and not only the core" ${PROJECT_IS_TOP_LEVEL})
option(PLAB_TESTS "Build the tests" ${PLAB_APPLICATION})
option(PLAB_INSTALL "Add the install and packaging rules" ${PROJECT_IS_TOP_LEVEL})
option(PLAB_BENCHMARKS "Offer the target benchmarks, which needs the peers" OFF)
option(PLAB_WERROR "Treat warnings as errors" OFF)

# A cross-compiler is let through, since distributions ship only older ones.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND NOT CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Perceptron Lab needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_VERSION}. Name another in the variable CXX.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and a source that is scanned for them is left out of a unity build.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(MSVC)
    add_compile_options(/utf-8 /W3 /we4062 /permissive- /Zc:__cplusplus)
else()
    # Designated initializers leave out the members that keep their defaults. A switch that forgets
    # an enumerator is always an error, since switches are the tables of kinds.
    add_compile_options(-Wall -Wextra -Werror=switch -Wno-missing-field-initializers
                        $<$<BOOL:${PLAB_WERROR}>:-Werror>)
endif()

list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/resources/cmake)
add_subdirectory(core)
if(PLAB_INSTALL)
    include(GNUInstallDirs)
    include(InstallCore)
endif()

if(PLAB_APPLICATION)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Concurrent Svg LinguistTools)
    set(CMAKE_AUTOMOC ON)
    # Lets a layer compile while the ones that it uses still do.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
    add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
    if(NOT MSVC)
        # The time goes in the core and in Qt; optimising the glue harder only slows the build.
        add_compile_options($<$<CONFIG:Release>:-O1>)
    endif()

    include(Layers)
    add_subdirectory(lessons)
    add_subdirectory(translations)
    add_subdirectory(app)
    if(PLAB_INSTALL)
        add_subdirectory(resources)
    endif()
endif()

if(PLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/package)
endif()
