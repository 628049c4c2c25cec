include(DeployQt)
enable_language(RC)

# A Windows program either has a console or does not. The subcommands need one, and a student who
# opens the window should not get one, so the same program is linked twice.
add_executable(perceptron-lab-window WIN32 ${PROJECT_SOURCE_DIR}/app/main.cpp windows/icon.rc)
target_link_libraries(perceptron-lab-window PRIVATE plab_window plab_cli)
target_compile_definitions(perceptron-lab-window PRIVATE PLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(perceptron-lab-window PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# windeployqt brings only Qt. Highway, GLPK, toml++, libcsv and libzip may be DLLs too.
install(TARGETS perceptron-lab perceptron-lab-window RUNTIME_DEPENDENCY_SET libraries)
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE library_folders)
install(RUNTIME_DEPENDENCY_SET libraries
        DIRECTORIES ${library_folders} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
        PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-"
        POST_EXCLUDE_REGEXES "[Ss]ystem32")
include(InstallRequiredSystemLibraries)
install(FILES ${qt_translations} DESTINATION translations)
plab_deploy_qt(${CMAKE_INSTALL_BINDIR}/perceptron-lab.exe plugins)

set(CPACK_GENERATOR ZIP)
