#pragma once

#include <QStringList>
#include <system_error>

/// All that the programs ask of the operating system and Qt does not offer. There is one source file for each system.
namespace pottery::os
{

/// Makes an open file's bytes, or the names in a folder, outlast a power cut. Returns why the disk would not, if so.
std::error_code flushFile(int handle);
std::error_code flushFolder(const QString& path);

/// Tells an open file from another that has taken its name. It is 0 if there is none.
quint64 fileIdentity(const QString& path);

/// Whether a running program holds this QLockFile. It takes no lock itself, and needs no right to write.
bool isLocked(const QString& path);

/// What tells this installation of the system from any other. It may be empty.
QByteArray machineId();

/// Starts the program anew. If this returns, the caller is to exit.
void startAgain(const QString& program, const QStringList& arguments);

/// Gives the system back what has been freed. Maps are large and come from many threads, and glibc would otherwise keep
/// room for a set of them in each thread's heap.
void returnFreeMemory();

/// From now on, asking for more than this fails.
void limitMemory(int megabytes);

/// Has this thread run before all ordinary ones, if the system allows that.
void hurryThisThread();

/// Has this thread, and those that it starts, run only when no other program wants the processor.
void giveWay();

/// Sends a line such as "READY=1" to systemd, if that started the program.
void tellServiceManager(const char* state);

} // namespace pottery::os
