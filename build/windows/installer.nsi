; A per-user installer: it needs no administrator. build/packages.py defines the names in capitals.
Unicode true
; 64-bit where this NSIS can make that, as a wine without 32-bit support can then run it.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spades"

Name "Spades"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Spades"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
BrandingText "Spades ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\spades.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Spades"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Spades will be removed. Your settings, saved game and history are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Spades"
VIAddVersionKey "FileDescription" "Spades installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "${PUBLISHER}, MIT licence"

; Removes only what the installer put there. A running program cannot be deleted, and is not left half removed.
!macro REMOVE_PROGRAM
  again:
  ClearErrors
  Delete "$INSTDIR\spades.exe"
  IfErrors 0 +3
    MessageBox MB_RETRYCANCEL "Close Spades, then choose Retry." /SD IDCANCEL IDRETRY again
    Abort
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  IfFileExists "$INSTDIR\uninstall.exe" 0 fresh
  !insertmacro REMOVE_PROGRAM
  fresh:
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Spades.lnk" "$INSTDIR\spades.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Spades"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\spades.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro REMOVE_PROGRAM
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Spades.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
