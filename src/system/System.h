#pragma once

#include <QStringList>

/// All that the programs ask of the operating system and Qt does not offer. There is one source file for each system.
namespace pottery::os
{

/// Makes the names in a folder outlast a power cut, as QSaveFile does for a file's bytes.
void flushFolder(const QString& path);

/// Starts the program anew. If this returns, the caller is to exit.
void startAgain(const QString& program, const QStringList& arguments);

/// Gives the system back what has been freed. Maps are large and come from many threads, and glibc would otherwise keep
/// room for a set of them in each thread's heap.
void returnFreeMemory();

/// Sends a line such as "READY=1" to systemd, if that started the program.
void tellServiceManager(const char* state);

} // namespace pottery::os
