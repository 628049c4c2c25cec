# A project of its own that uses the core, installed or fetched.
cmake_minimum_required(VERSION 4.4)
project(LearnXor LANGUAGES CXX)

set(PLAB_CHECKOUT "" CACHE PATH "A checkout to build, in place of an installed package")
if(PLAB_CHECKOUT)
    include(FetchContent)
    FetchContent_Declare(PerceptronLab SOURCE_DIR ${PLAB_CHECKOUT})
    FetchContent_MakeAvailable(PerceptronLab)
else()
    find_package(PerceptronLab 0.2 REQUIRED)
endif()

add_executable(learn-xor learnxor.cpp)
target_link_libraries(learn-xor PRIVATE PerceptronLab::core)
