find_package(hwy REQUIRED)
find_package(GLPK REQUIRED)

add_library(plab_core STATIC
    data/dataset.cpp
    data/matrix.cpp
    data/presets.cpp
    data/random.cpp
    geometry/field.cpp
    geometry/line.cpp
    geometry/projection.cpp
    geometry/regions.cpp
    geometry/separability.cpp
    kernels/kernels.cpp
    kernels/workspace.cpp
    learning/backprop.cpp
    learning/loss.cpp
    learning/optimizer.cpp
    learning/perceptron.cpp
    learning/run.cpp
    learning/setup.cpp
    learning/trainer.cpp
    network/forward.cpp
    network/network.cpp
    network/reshape.cpp
)
add_library(PerceptronLab::core ALIAS plab_core)
target_compile_features(plab_core PUBLIC cxx_std_20)
target_include_directories(plab_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(plab_core PRIVATE hwy::hwy GLPK::GLPK)
if(NOT MSVC)
    # Fusing a * b + c on some processors only would make seeded data differ between them.
    target_compile_options(plab_core PRIVATE -ffp-contract=off $<$<CONFIG:Release>:-O3>)
endif()
