add_subdirectory(model)
add_subdirectory(plots)
add_subdirectory(panels)
add_subdirectory(page)
