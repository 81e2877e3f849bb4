#include "cli/Command.h"
#include "formats/Files.h"

#include <QCoreApplication>

#include <iostream>

namespace
{

using namespace pottery;

/// The application does not outlive this, because a command that draws needs one of another kind.
QStringList argumentsOf(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return QCoreApplication::arguments();
}

void printOverview(const QList<Command>& commands)
{
    std::cout << "Usage: pottery COMMAND [options]\nMakes and reads the files of Pottery Kiosk.\n\n";
    for (const Command& command : commands)
        std::cout << QString("  %1%2\n").arg(command.name, -10).arg(command.summary).toStdString();
    std::cout << "\nEvery command has --help.\n";
}

void dispatch(int argc, char** argv)
{
    QStringList arguments = argumentsOf(argc, argv);
    const QList<Command> commands{makeCommand(),   throwCommand(),  traceCommand(),    inspectCommand(),
                                  exportCommand(), uploadCommand(), downloadCommand(), glazesCommand(),
                                  piecesCommand(), setPinCommand(), checkCommand(),    statusCommand(),
                                  fleetCommand(),  figuresCommand()};
    if (arguments.size() < 2)
        throw UsageError("name a command; pottery --help lists them");
    const QString name = arguments.takeAt(1);
    if (name == "--help" || name == "-h") {
        printOverview(commands);
        return;
    }
    if (name == "--version") {
        std::cout << "pottery " POTTERY_VERSION "\n";
        return;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        throw UsageError("unknown command \"" + excerpt(name) + "\"; pottery --help lists them");

    QCommandLineParser line;
    line.setApplicationDescription(command->summary);
    line.addOptions(command->options);
    line.addOption({{"h", "help"}, "Show this help."});
    if (!line.parse(arguments))
        throw UsageError(line.errorText());
    if (line.isSet("help")) {
        const QCoreApplication application(argc, argv); // helpText needs one
        const QString usage = QStringList{"Usage: pottery", name, "[options]", command->arguments.join(' ')}.join(' ');
        std::cout << (usage.trimmed() + '\n' + line.helpText().section('\n', 1)).toStdString();
        return;
    }
    if (const QStringList given = line.positionalArguments(); given.size() > command->arguments.size())
        throw UsageError("unexpected argument \"" + excerpt(given.last()) + '"');
    else if (given.size() < command->arguments.size())
        throw UsageError(name + " needs " + command->arguments.join(' '));
    command->run(line);
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        dispatch(argc, argv);
        return 0;
    } catch (const UsageError& error) {
        std::cerr << "pottery: " << error.what() << '\n';
        return 2;
    } catch (const std::exception& error) {
        std::cerr << "pottery: " << error.what() << '\n';
        return 1;
    }
}
