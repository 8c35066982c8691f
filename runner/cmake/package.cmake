# What `cmake --install` and `cpack` deliver. The program embeds all but the library of problems.
install(TARGETS judge)
install(DIRECTORY runner/library DESTINATION ${CMAKE_INSTALL_DATADIR}/judge PATTERN ".*" EXCLUDE)
install(PROGRAMS scripts/rejudge.sh TYPE BIN)
install(FILES ${PROJECT_BINARY_DIR}/judge.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/judge.bash RENAME judge
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh reads the first of these below /usr; every zsh reads the second below /usr/local.
foreach(folder vendor-completions site-functions)
  install(FILES ${PROJECT_BINARY_DIR}/_judge DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils, python3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-19, libclang-rt-19-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, gdb, parallel, rsync")
include(CPack)
