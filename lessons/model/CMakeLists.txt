find_package(tomlplusplus REQUIRED)

plab_add_layer(plab_model
    arithmetic.cpp
    course.cpp
    document.cpp
    edits.cpp
    experiment.cpp
    file/diskfile.cpp
    file/lessonfile.cpp
    file/pagecheck.cpp
    file/setupspec.cpp
    file/sizecheck.cpp
    file/tomlreader.cpp
    file/tomlwriter.cpp
    file/workspec.cpp
    markup.cpp
    names.cpp
    narration.cpp
    numberformat.cpp
    numberinput.cpp
    pacing.cpp
    panelcatalog.cpp
    player.cpp
    progress.cpp
    quantities.cpp
    snapshot.cpp
    starts.cpp
    taskcheck.cpp
    work.cpp
    worksteps.cpp
)
target_link_libraries(plab_model
    PUBLIC plab_core Qt6::Gui Qt6::Concurrent
    PRIVATE tomlplusplus::tomlplusplus)
target_precompile_headers(plab_model PRIVATE
    <QCoreApplication> <QLocale> <QRegularExpression> <algorithm> <map> <memory> <span>)

file(GLOB lessons CONFIGURE_DEPENDS ../course/*.plab)
qt_add_resources(plab_model course PREFIX /course BASE ../course FILES ${lessons})
