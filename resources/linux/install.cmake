set(private_libraries lib/perceptron-lab)
set(private_data share/perceptron-lab)

# One binary serves both packages: only the archive has the private folder. Unlike RUNPATH, the
# older RPATH also applies to the libraries' and the plugins' own dependencies.
set_target_properties(perceptron-lab PROPERTIES
    INSTALL_RPATH "$ORIGIN/../${private_libraries}"
    INSTALL_RPATH_USE_LINK_PATH ON
    # Otherwise CMake reserves room with empty entries, which load from the working directory.
    BUILD_WITH_INSTALL_RPATH ON)
target_link_options(perceptron-lab PRIVATE LINKER:--disable-new-dtags
    # The compiler's C++ library is newer than that of the systems which the packages are for.
    -static-libstdc++)

install(TARGETS perceptron-lab)
install(FILES linux/perceptron-lab.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES linux/perceptron-lab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES linux/perceptron-lab.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES icons/perceptron-lab.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

# The component "carried" is what the archive has and the .deb depends on.
set(carried COMPONENT carried EXCLUDE_FROM_ALL)
configure_file(linux/carry.cmake.in carry.cmake @ONLY)
install(CODE [[set(program "$<TARGET_FILE:perceptron-lab>")]] ${carried})
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/carry.cmake ${carried})
install(FILES linux/qt.conf DESTINATION bin ${carried})
install(FILES linux/fonts.conf DESTINATION ${private_data} ${carried})

set(CPACK_GENERATOR DEB TXZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/generators.cmake)
set(CPACK_THREADS 0)

# Debian demands an address. The reserved domain says that there is none.
set(CPACK_PACKAGE_CONTACT "Perceptron Lab <nobody@perceptron-lab.invalid>"
    CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Twelve lessons go from one neuron, through the perceptron's failure on XOR, to
trained networks on real data. A sandbox takes any experiment further, and
teachers can write, present, print, set and mark lessons.

The package also holds the network library and its CMake package.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees only what is linked. Qt's packages have changed which of them holds a plugin.
set(depends qt6-qpa-plugins qt6-translations-l10n fonts-lato fonts-stix fonts-dejavu-core
            "fonts-wqy-microhei | fonts-noto-cjk" "qt6-svg-plugins | libqt6svg6 (<< 6.7)")
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libhwy-dev, libglpk-dev")
