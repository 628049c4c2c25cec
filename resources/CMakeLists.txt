# The component "program", and the packages. Each system adds its own rules and generators.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/perceptron-lab)
set(qt_plugins ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})

# Qt's own buttons and dialogs, in each language that the program has.
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/translations
     ${PROJECT_SOURCE_DIR}/translations/perceptron-lab_*.ts)
set(qt_catalog ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase)
list(TRANSFORM languages REPLACE "perceptron-lab_(.+)\\.ts" "${qt_catalog}_\\1.qm"
     OUTPUT_VARIABLE qt_translations)

set(CPACK_PACKAGE_NAME perceptron-lab)
set(CPACK_PACKAGE_VENDOR "Perceptron Lab")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER "perceptron-lab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${manual_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual_folder})

include(CPack)
