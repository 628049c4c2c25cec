# Cross-compiles for 64-bit Arm Linux with Debian's compiler, and runs the tests under qemu-user.
# ARM64_ROOT, in the environment, names a folder with Debian's arm64 libraries.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH $ENV{ARM64_ROOT})
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
# The folder has its own copy of the C library's headers, whose parts must match.
set(CMAKE_CXX_FLAGS_INIT
    "-isystem $ENV{ARM64_ROOT}/usr/include/aarch64-linux-gnu -I$ENV{ARM64_ROOT}/usr/include")
set(libraries $ENV{ARM64_ROOT}/usr/lib/aarch64-linux-gnu:$ENV{ARM64_ROOT}/lib/aarch64-linux-gnu)
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-rpath-link,${libraries})
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L $ENV{ARM64_ROOT})
