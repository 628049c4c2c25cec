find_package(benchmark REQUIRED)
find_library(FANN_LIBRARY doublefann REQUIRED)

add_executable(benchmarks EXCLUDE_FROM_ALL 
    jobs.cpp limits.cpp main.cpp process.cpp training.cpp window.cpp)
target_link_libraries(benchmarks PRIVATE plab_testing benchmark::benchmark Qt6::Charts ${FANN_LIBRARY})
