find_package(hwy REQUIRED)
find_package(GLPK REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(plab_core STATIC ${sources})
add_library(PerceptronLab::core ALIAS plab_core)
target_compile_features(plab_core PUBLIC cxx_std_23)
target_include_directories(plab_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(plab_core PRIVATE hwy::hwy GLPK::GLPK)
# Vectors whose size is not known at compile time cannot be members or array elements. SSSE3 adds
# nothing for doubles.
target_compile_definitions(plab_core PRIVATE
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3)")
if(NOT MSVC)
    # Fusing a * b + c on some processors only would make seeded data differ between them.
    target_compile_options(plab_core PRIVATE -ffp-contract=off
        # Lets the shuffle inline the random numbers that it draws.
        -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)
endif()
