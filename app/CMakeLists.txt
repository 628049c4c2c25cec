plab_add_layer(platform USES widgets LIBRARIES plab_translations)
plab_add_layer(cli USES platform print)
plab_add_layer(dialogs USES platform print)
plab_add_layer(window USES dialogs sandbox editor)

file(GLOB manual CONFIGURE_DEPENDS ../docs/*.md ../docs/images/*.png)
qt_add_resources(plab_dialogs manual PREFIX /manual BASE ../docs FILES ${manual})

add_executable(perceptron-lab main.cpp)
target_link_libraries(perceptron-lab PRIVATE plab_window plab_cli)
target_compile_definitions(perceptron-lab PRIVATE PLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(perceptron-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
