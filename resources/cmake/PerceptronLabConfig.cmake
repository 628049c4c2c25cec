# The core is a static library, so its user links what it links.
include(CMakeFindDependencyMacro)
find_dependency(hwy)
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
find_dependency(GLPK)
list(POP_FRONT CMAKE_MODULE_PATH)

include("${CMAKE_CURRENT_LIST_DIR}/PerceptronLabTargets.cmake")
