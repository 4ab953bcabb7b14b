; Installs for one user, so it needs no administrator. scripts/windows/assemble defines
; VERSION, ICON, FILES (the folder to install), REMOVALS (the commands that delete its files) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define PROGRAM "$INSTDIR\space-birds.exe"
!define SHORTCUT "$SMPROGRAMS\Space Birds.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SpaceBirds"
!define EXTENSION_KEY "Software\Classes\.sbreplay"
!define REPLAY_KEY "Software\Classes\SpaceBirds.Replay"
!define ANNOUNCE_FILE_TYPES "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

Name "Space Birds"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Space Birds"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(RUNS_ARE_KEPT)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

LangString REPLAY ${LANG_ENGLISH} "Space Birds replay"
LangString REPLAY ${LANG_SPANISHINTERNATIONAL} "Repetición de Space Birds"
LangString RUNS_ARE_KEPT ${LANG_ENGLISH} "Space Birds will be removed. Your runs and settings are kept."
LangString RUNS_ARE_KEPT ${LANG_SPANISHINTERNATIONAL} "Se desinstalará Space Birds. Tus partidas y ajustes se conservan."

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${EXTENSION_KEY}" "" SpaceBirds.Replay
    WriteRegStr HKCU "${REPLAY_KEY}" "" "$(REPLAY)"
    WriteRegStr HKCU "${REPLAY_KEY}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${REPLAY_KEY}\shell\open\command" "" '"${PROGRAM}" "%1"'
    System::Call "${ANNOUNCE_FILE_TYPES}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Space Birds"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Deletes by name only what was installed, so a file that the player put in the folder stays.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
    DeleteRegKey HKCU "${REPLAY_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    System::Call "${ANNOUNCE_FILE_TYPES}"
SectionEnd
