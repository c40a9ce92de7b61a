@echo off
rem Starts the game with the Node in the folder beside this file.
setlocal DisableDelayedExpansion
title Odd Word Out
set status=1
if not exist "%~dp0game\node.exe" goto missing
if not exist "%~dp0game\start.js" goto missing
"%~dp0game\node.exe" --version >nul 2>&1
if not "%errorlevel%"=="0" goto unfit

"%~dp0game\node.exe" "%~dp0game\start.js" %*
set status=%errorlevel%
if "%status%"=="0" exit /b 0
goto failed

:missing
echo Part of Odd Word Out is missing. Right-click the download, choose Extract All, and start the game from the new folder. 1>&2
goto failed

:unfit
echo This download cannot run on this computer. It needs 64-bit Windows 10 or later, and an antivirus may have blocked it. 1>&2

:failed
rem The window that a double click opens would close. Unlike pause, this ends at once where there is no keyboard.
"%SystemRoot%\System32\timeout.exe" /t -1 2>nul
exit /b %status%
