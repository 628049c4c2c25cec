include(DeployQt)

set(contents perceptron-lab.app/Contents)
set(manual_folder Manual)

set_target_properties(perceptron-lab PROPERTIES
    MACOSX_BUNDLE ON
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
    INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS perceptron-lab BUNDLE DESTINATION .)
install(FILES macos/perceptron-lab.icns macos/qt.conf DESTINATION ${contents}/Resources)
install(FILES ${qt_translations} DESTINATION ${contents}/Resources/translations)
# macdeployqt also copies the libraries that are not Qt's. It must leave our qt.conf alone.
plab_deploy_qt(perceptron-lab.app ${contents}/PlugIns NO_OVERWRITE)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_COMPONENTS_ALL program)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
