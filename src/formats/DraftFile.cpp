#include "formats/DraftFile.h"

#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

SavedVisit visitIn(const Field& root)
{
    constexpr size_t longestName = 1000;
    constexpr size_t mostOptions = 100;
    const auto nameIn = [](const Field& field) { return QString::fromStdString(field.text(longestName)); };
    try {
        const Field field = root["visit"];
        SavedVisit visit{nameIn(field["step"]), nameIn(field["piece"]), nameIn(field["language"])};
        for (const Field& option : field["access"].list(0, mostOptions))
            visit.access.append(nameIn(option));
        return visit;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

Draft readDraft(const QString& path)
{
    return naming(path, [&] {
        const Field root = Field::parse(readText(path, potLimits::mostMegabytes));
        return Draft{potFrom(root), visitIn(root)};
    });
}

void writeDraft(const QString& path, const Draft& draft)
{
    std::vector<std::string> access;
    for (const QString& option : draft.visit.access)
        access.push_back(option.toStdString());
    nlohmann::ordered_json root = potDocument(draft.pot);
    root["visit"] = {{"step", draft.visit.step.toStdString()},
                     {"piece", draft.visit.piece.toStdString()},
                     {"language", draft.visit.language.toStdString()},
                     {"access", access}};
    makeFolderFor(path);
    writePotDocument(path, root);
}

} // namespace pottery
