; An installer for one user, which needs no administrator. CPack's own always asks for one.
; pack.sh defines VERSION, FOLDER, OUTPUT and REMOVALS. The last is a file with a Delete for each of FOLDER's files
; and an RMDir for each of its folders, so that whatever the user has put among them is left.

Target amd64-unicode
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Muster"
!define FILE_TYPE_KEY "Software\Classes\Muster.Campaign"
!define MUI_ICON muster.ico
!define MUI_UNICON muster.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\muster.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Muster will be removed. Your campaigns and their backups will stay."

Name Muster
OutFile "${OUTPUT}"
BrandingText "Muster ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Muster"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Muster
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Muster's installer"
VIAddVersionKey LegalCopyright "Copyright The Muster maintainers"

; A running program's files cannot be replaced or removed, and half of each version would be left.
!macro WaitUntilClosed folder
    ${DoWhile} ${FileExists} "${folder}\Qt6Core.dll"
        ClearErrors
        FileOpen $1 "${folder}\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "Muster is running. Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
            Abort "Muster is running. Nothing has been changed."
        ${EndIf}
    ${Loop}
!macroend

; SHCNE_ASSOCCHANGED makes Explorer show the campaigns' icon at once.
!macro AnnounceFileType
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed "$INSTDIR"
    ; The new version is written in full before the old one is touched, and then only has to be moved.
    StrCpy $2 "$INSTDIR\muster-unfinished"
    RMDir /r "$2"
    SetOutPath "$2"
    File /r "${FOLDER}/*"
    WriteUninstaller "$2\uninstall.exe"
    SetOutPath "$INSTDIR"

    ; Only the older version knows which files were its own.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        !insertmacro WaitUntilClosed "$0"
        ; With _?= it runs in place and can be waited for, but cannot delete itself.
        ExecWait '"$0\uninstall.exe" /S _?=$0'
        Delete "$0\uninstall.exe"
        RMDir "$0"
    ${EndIf}

    FindFirst $3 $4 "$2\*"
    ${DoWhile} $4 != ""
        ${If} $4 != "."
        ${AndIf} $4 != ".."
            ClearErrors
            Rename "$2\$4" "$INSTDIR\$4"
            ; The name is taken, as by a folder in which the user has left a file.
            ${If} ${Errors}
                CopyFiles /SILENT "$2\$4" "$INSTDIR"
            ${EndIf}
            ${If} ${Errors}
                Abort "$INSTDIR\$4 cannot be written. Remove it, and install again."
            ${EndIf}
        ${EndIf}
        FindNext $3 $4
    ${Loop}
    FindClose $3
    RMDir /r "$2"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\Muster.lnk" "$INSTDIR\muster.exe"

    WriteRegStr HKCU "Software\Classes\.muster" "" Muster.Campaign
    WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "Muster campaign"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\muster.exe,0"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\muster.exe" "%1"'
    !insertmacro AnnounceFileType

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Muster
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\muster.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Muster maintainers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Function .onInstFailed
    SetOutPath "$TEMP"
    RMDir /r "$INSTDIR\muster-unfinished"
FunctionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "$INSTDIR"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Muster.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.muster" ""
    ${If} $0 == Muster.Campaign
        DeleteRegKey HKCU "Software\Classes\.muster"
    ${EndIf}
    DeleteRegKey HKCU "${FILE_TYPE_KEY}"
    !insertmacro AnnounceFileType
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
