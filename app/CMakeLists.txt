plab_add_layer(plab_app
    bundledfonts.cpp
    cli/call.cpp
    cli/datacommand.cpp
    cli/exportcommand.cpp
    cli/lessonscommand.cpp
    cli/qtoptions.cpp
    cli/teachingcommands.cpp
    cli/traincommand.cpp
    courselist.cpp
    dialogs.cpp
    exportdialog.cpp
    filecommands.cpp
    fileopenevents.cpp
    importdialog.cpp
    importpreview.cpp
    language.cpp
    look.cpp
    mainwindow.cpp
    manual.cpp
    marksdialog.cpp
    menus.cpp
    preferences.cpp
    recovery.cpp
    sandboxcommands.cpp
    shelf.cpp
    teachcommands.cpp
    viewmenu.cpp
)
target_link_libraries(plab_app PUBLIC plab_page PRIVATE plab_translations)
target_precompile_headers(plab_app PRIVATE ${PLAB_WIDGET_HEADERS})

file(GLOB manual CONFIGURE_DEPENDS ../docs/*.md ../docs/images/*.png)
qt_add_resources(plab_app manual PREFIX /manual BASE ../docs FILES ${manual})

add_executable(perceptron-lab main.cpp)
target_link_libraries(perceptron-lab PRIVATE plab_app)
target_compile_definitions(perceptron-lab PRIVATE PLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(perceptron-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
