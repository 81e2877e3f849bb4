#pragma once

#include "exports/Keepsakes.h"
#include "formats/KeptPotFile.h"
#include "sharing/Server.h"
#include "storage/PieceLibrary.h"

#include <QCommandLineParser>

#include <optional>
#include <stdexcept>

namespace pottery
{

/// The command line itself is wrong.
class UsageError : public std::runtime_error
{
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// One of `pottery`'s subcommands. `run` reports failure by throwing a UsageError or a FileError.
struct Command {
    QString name;
    QString summary;
    /// The names of its positional arguments, all of which are required.
    QStringList arguments;
    QList<QCommandLineOption> options;
    void (*run)(const QCommandLineParser& line);
};

Command makeCommand();
Command throwCommand();
Command traceCommand();
Command inspectCommand();
Command exportCommand();
Command uploadCommand();
Command downloadCommand();
Command glazesCommand();
Command piecesCommand();
Command setPinCommand();
Command checkCommand();
Command statusCommand();
Command fleetCommand();
Command figuresCommand();

QCommandLineOption outlineOption();
QCommandLineOption heightOption();
QCommandLineOption outputOption();
QCommandLineOption dataDirOption();
QCommandLineOption targetOption(const QString& name);
Server serverOf(const QCommandLineParser& line, const QString& option);
QString addressOf(const Server& server);
/// With the museum's glazes from the folder that this option names.
GlazeLibrary glazeLibrary(const QCommandLineParser& line);
PieceLibrary pieceLibrary(const QCommandLineParser& line);

std::string english(const Words& words);

/// What a postcard or a page says. Where the options are silent, the pot and the data folder's settings speak.
QList<QCommandLineOption> labelOptions();
Museum museumOf(const QCommandLineParser& line);
QString labelLanguage(const QCommandLineParser& line, const KeptPot& kept);

/// The value of an option that takes a number, if it was given.
std::optional<double> numberOption(const QCommandLineParser& line, const QString& name, double least, double most);

} // namespace pottery
