plab_add_layer(plab_plots
    account.cpp
    drawing/axes.cpp
    drawing/legend.cpp
    drawing/marks.cpp
    drawing/neuronlines.cpp
    drawing/pointtools.cpp
    drawing/shading.cpp
    drawing/text.cpp
    drawing/viewport.cpp
    drawing/warpedgrid.cpp
    drawing/witnessmarks.cpp
    figure.cpp
    figureexport.cpp
    figures/activationfigure.cpp
    figures/arithmeticfigure.cpp
    figures/curvefigure.cpp
    figures/fitfigure.cpp
    figures/galleryfigure.cpp
    figures/lossfigures.cpp
    figures/morphfigure.cpp
    figures/networkfigure.cpp
    figures/neuronmapsfigure.cpp
    figures/planefigure.cpp
    figures/resulttables.cpp
    figures/startsfigure.cpp
    figures/truthtable.cpp
    figures/weighttable.cpp
    pdfpages.cpp
    slides.cpp
    style.cpp
    tablefigure.cpp
    tabletext.cpp
    waiting.cpp
)
target_link_libraries(plab_plots PUBLIC plab_model PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(plab_plots PRIVATE
    <QCoreApplication> <QLocale> <QPainter> <algorithm> <cmath> <functional> <map> <span>)
