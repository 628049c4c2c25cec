# The component "core": the library, its headers and its CMake package.
include(CMakePackageConfigHelpers)

set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/perceptron-lab)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/PerceptronLab)

set_target_properties(plab_core PROPERTIES EXPORT_NAME core)
install(TARGETS plab_core EXPORT PerceptronLabTargets
        ARCHIVE COMPONENT core
        INCLUDES DESTINATION ${header_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/ DESTINATION ${header_folder} COMPONENT core
        FILES_MATCHING PATTERN "*.h" PATTERN "*-inl.h" EXCLUDE)

install(EXPORT PerceptronLabTargets NAMESPACE PerceptronLab::
        DESTINATION ${package_folder} COMPONENT core)
# Code written for an earlier 0.x still builds.
write_basic_package_version_file(PerceptronLabConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/FindGLPK.cmake
              ${CMAKE_CURRENT_LIST_DIR}/PerceptronLabConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/PerceptronLabConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT core)
