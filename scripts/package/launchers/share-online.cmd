@echo off
if exist "%~dp0odd-word-out.cmd" "%~dp0odd-word-out.cmd" --share %*
echo Part of Odd Word Out is missing. Right-click the download, choose Extract All, and start the game from the new folder. 1>&2
"%SystemRoot%\System32\timeout.exe" /t -1 2>nul
exit /b 1
