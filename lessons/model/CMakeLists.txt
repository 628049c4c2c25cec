find_package(tomlplusplus REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
# libzip's own CMake package fails on Debian unless its command-line tools are installed too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)

plab_add_layer(plab_model
    answerkey.cpp
    arithmetic.cpp
    course.cpp
    document.cpp
    edits.cpp
    experiment.cpp
    file/diskfile.cpp
    file/format1.cpp
    file/lessonfile.cpp
    file/pagecheck.cpp
    file/setupspec.cpp
    file/sizecheck.cpp
    file/tomlreader.cpp
    file/tomlwriter.cpp
    file/workspec.cpp
    file/ziparchive.cpp
    fingerprint.cpp
    lessontexts.cpp
    markup.cpp
    names.cpp
    narration.cpp
    numberformat.cpp
    numberinput.cpp
    pacing.cpp
    panelcatalog.cpp
    permissions.cpp
    player.cpp
    progress.cpp
    quantities.cpp
    results.cpp
    sandbox/building.cpp
    sandbox/numpyexport.cpp
    sandbox/playground.cpp
    sandbox/tablesetup.cpp
    sandbox/witness.cpp
    snapshot.cpp
    starts.cpp
    table/arff.cpp
    table/cellnumber.cpp
    table/cellreader.cpp
    table/csvexport.cpp
    table/csvwriter.cpp
    table/records.cpp
    table/tablecolumns.cpp
    table/tablelayout.cpp
    table/tablereading.cpp
    table/texttable.cpp
    table/xlsx.cpp
    table/xlsxparts.cpp
    taskcheck.cpp
    teaching/assignment.cpp
    teaching/authoring.cpp
    teaching/comparison.cpp
    teaching/copyreview.cpp
    teaching/handinfiles.cpp
    teaching/marking.cpp
    teaching/secrets.cpp
    textexport.cpp
    tr.cpp
    work.cpp
    workers.cpp
    worksteps.cpp
)
target_link_libraries(plab_model
    PUBLIC plab_core Qt6::Gui Qt6::Concurrent
    PRIVATE tomlplusplus::tomlplusplus ${CSV_LIBRARY} ${ZIP_LIBRARY})
target_include_directories(plab_model PRIVATE ${CSV_INCLUDE_DIR} ${ZIP_INCLUDE_DIR})
target_precompile_headers(plab_model PRIVATE
    <QCoreApplication> <QLocale> <QRegularExpression> <algorithm> <map> <memory> <span>)

file(GLOB lessons CONFIGURE_DEPENDS ../course/*.plab ../course/*.txt)
qt_add_resources(plab_model course PREFIX /course BASE ../course FILES ${lessons})
