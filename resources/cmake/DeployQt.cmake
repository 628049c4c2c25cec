# Installs Qt beside the program with windeployqt or macdeployqt. Those tools leave out the
# offscreen platform, which the subcommands need, so it is installed first and named to them.
function(plab_deploy_qt program plugin_folder)
    find_package(Qt6QOffscreenIntegrationPlugin REQUIRED PATHS ${Qt6Gui_DIR})
    set(offscreen Qt6::QOffscreenIntegrationPlugin)
    install(FILES $<TARGET_FILE:${offscreen}> DESTINATION ${plugin_folder}/platforms)

    set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(
    EXECUTABLE \"${program}\"
    ADDITIONAL_MODULES \"${plugin_folder}/platforms/$<TARGET_FILE_NAME:${offscreen}>\"
    GENERATE_QT_CONF ${ARGN})
")
    install(SCRIPT ${script})
endfunction()
