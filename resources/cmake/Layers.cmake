# Each folder of lessons and app is a library, and may include only the layers that it uses.

# Qt's headers take most of the time to compile, so all layers share two precompiled sets.
set(model_headers <QCoreApplication> <QFutureWatcher> <QLocale> <QRegularExpression>
                  <algorithm> <cmath> <functional> <map> <memory> <span> <variant>)
set(widget_headers ${model_headers} <QApplication> <QLabel> <QPainter> <QPushButton> <QUndoStack>
                   <QVBoxLayout>)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(set model widget)
    add_library(plab_${set}_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_precompile_headers(plab_${set}_headers PRIVATE ${${set}_headers})
    set_target_properties(plab_${set}_headers PROPERTIES AUTOMOC OFF)
endforeach()
target_link_libraries(plab_model_headers PRIVATE Qt6::Gui)
target_link_libraries(plab_widget_headers PRIVATE Qt6::Widgets)

# The lint turns precompiled headers off, and CMake would then warn of each target that reuses them.
function(plab_reuse_headers target source)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${source})
    endif()
endfunction()

option(PLAB_UNITY "Compile several source files of a layer as one" ON)

set_target_properties(plab_core PROPERTIES PLAB_FOLDERS core)

# Makes the target plab_NAME of every source in and below the folder, whose last part is NAME.
#   NO_WIDGETS  for a layer that works without Qt Widgets
#   USES        the layers that it builds on; theirs come with them
#   LIBRARIES   what else it and its users link
function(plab_add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer NO_WIDGETS "" "USES;LIBRARIES")
    get_filename_component(name ${folder} NAME)
    set(target plab_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${target} STATIC ${sources})
    list(TRANSFORM layer_USES PREPEND plab_)
    target_link_libraries(${target} PUBLIC ${layer_USES} ${layer_LIBRARIES})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(layer_NO_WIDGETS)
        plab_reuse_headers(${target} plab_model_headers)
    else()
        plab_reuse_headers(${target} plab_widget_headers)
    endif()

    # Compiling several files as one halves a clean build. So two files of a layer must not give the
    # same name to different private helpers.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLAB_UNITY} UNITY_BUILD_BATCH_SIZE 7)

    # Every header can be found from the root, so the compiler would not notice a wrong include.
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    file(RELATIVE_PATH allowed ${PROJECT_SOURCE_DIR} ${path})
    foreach(used IN LISTS layer_USES)
        get_target_property(theirs ${used} PLAB_FOLDERS)
        string(APPEND allowed ",${theirs}")
    endforeach()
    set_target_properties(${target} PROPERTIES PLAB_FOLDERS ${allowed})
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${path} "-DALLOWED=${allowed}"
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
endfunction()
