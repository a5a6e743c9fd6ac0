# What cmake --install puts in place, and the Debian package that cpack makes of it.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/ridgemark)

install(TARGETS ridgemark ridgemark-desktop)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ridgemark.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ridgemark.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/ridgemark.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE ${CMAKE_CURRENT_LIST_DIR}/ridgemark.1)
foreach(program ridgemark ridgemark-desktop)
  file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/${program}.1.gz PATHS ${CMAKE_CURRENT_LIST_DIR}/ridgemark.1
       FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES ${PROJECT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

file(READ LICENSE source_licence)
file(WRITE ${PROJECT_BINARY_DIR}/copyright
     "ridgemark-desktop links Qt Charts, so this package is under the GNU General Public\n"
     "License, version 3: see /usr/share/common-licenses/GPL-3. The source is under the\n\n${source_licence}")
install(FILES ${PROJECT_BINARY_DIR}/copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ridgemark)
set(CPACK_PACKAGE_CONTACT "The Ridgemark authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Forensic fingerprint workbench")
set(CPACK_PACKAGE_DESCRIPTION
    "Shows two prints side by side with their ridges and minutiae, proposes\n"
    "correspondences with a self-organising map, searches galleries, and keeps\n"
    "each examination as a case with its history and report.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Reports need fonts for names in any script.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-core, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info, qt6-wayland")
include(CPack)
