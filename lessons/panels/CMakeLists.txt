plab_add_layer(plab_panels
    card.cpp
    celldelegate.cpp
    cellgrid.cpp
    figureview.cpp
    focusring.cpp
    keypointer.cpp
    panelbody.cpp
    panelframe.cpp
    refusal.cpp
    screenreader.cpp
    tablemodel.cpp
    tablepanel.cpp
    theme.cpp
    widgetstyle.cpp
)
target_link_libraries(plab_panels PUBLIC plab_plots Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(plab_panels PRIVATE ${PLAB_WIDGET_HEADERS})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(plab_panels icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
