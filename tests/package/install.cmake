# Starts empty, so that a file from an earlier run cannot stand in for a missing one.
file(REMOVE_RECURSE "${PREFIX}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}"
                        --prefix "${PREFIX}"
                COMMAND_ERROR_IS_FATAL ANY)
