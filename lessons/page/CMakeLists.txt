plab_add_layer(plab_page
    board.cpp
    builder/dataform.cpp
    builder/form.cpp
    builder/networkform.cpp
    builder/panelsform.cpp
    builder/trainingform.cpp
    dials.cpp
    editor/checktable.cpp
    editor/editortab.cpp
    editor/lessoneditor.cpp
    editor/pagetabs.cpp
    editor/tasktab.cpp
    optionbutton.cpp
    pageview.cpp
    presenter.cpp
    richtext.cpp
    stage.cpp
    taskcard.cpp
    transport.cpp
    worksheet.cpp
)
target_link_libraries(plab_page PUBLIC plab_panels)
target_precompile_headers(plab_page PRIVATE ${PLAB_WIDGET_HEADERS})
