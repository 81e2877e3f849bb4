#include "exports/Stl.h"
#include "formats/OutlineFile.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/GermanLocale.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/Servers.h"

#include <QRegularExpression>
#include <QtEndian>

#include <memory_resource>
#include <random>

using namespace pottery;

namespace
{

/// Equal corners become one vertex, as they would in a slicer.
Mesh meshIn(const QByteArray& stl)
{
    Mesh mesh;
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::string_view, std::uint32_t> known(stl.size() / 50, &memory);
    for (qsizetype facet = 84; facet + 50 <= stl.size(); facet += 50) {
        for (const int corner : {12, 24, 36}) {
            const char* bytes = stl.constData() + facet + corner;
            const auto [vertex, isNew] = known.try_emplace({bytes, 12}, known.size());
            if (isNew)
                qFromLittleEndian<float>(bytes, 3, mesh.vertices.emplace_back().position.data());
            mesh.indices.push_back(vertex->second);
        }
    }
    return mesh;
}

std::string printFault(const Form& form)
{
    const QByteArray stl = stlOf({form});
    const Mesh mesh = meshIn(stl);
    if (stl.size() != 84 + 50 * qsizetype{qFromLittleEndian<quint32>(stl.constData() + 80)})
        return "its length does not match its count of triangles";
    if (std::string fault = shellFault(mesh); !fault.empty())
        return fault;
    if (const double share = volumeOf(mesh) / form.section().clayVolume(); std::abs(share - 1) > 0.01)
        return "its volume is the clay's times " + std::to_string(share);

    double top = 0;
    double widest = 0;
    double baseRadius = 0;
    for (const Vertex& vertex : mesh.vertices) {
        const auto [x, y, z] = vertex.position;
        if (z < 0)
            return "it reaches below the bed";
        top = std::max<double>(top, z);
        widest = std::max<double>(widest, std::hypot(x, y));
        baseRadius = std::max<double>(baseRadius, z == 0 ? std::hypot(x, y) : 0);
    }
    double baseArea = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto at = [&](size_t corner) { return toVec3(mesh.vertices[mesh.indices[i + corner]].position); };
        if (at(0).z == 0 && at(1).z == 0 && at(2).z == 0)
            baseArea -= cross(at(1) - at(0), at(2) - at(0)).z / 2;
    }
    if (!(baseArea > 0.99 * pi * baseRadius * baseRadius))
        return "its base is not one flat disc";
    if (top > form.height() + 0.001 || top < form.height() - 1.501)
        return "its height is " + std::to_string(top);
    return widest > widestRadius(form.outline) + 0.001 ? "it is too wide" : "";
}

/// Of any size that a pot file may have: smooth or jagged, some on a stem, with any wall that there is room for.
Form randomForm(std::mt19937& random)
{
    const auto between = [&](double least, double most) {
        return least * std::pow(most / least, std::uniform_real_distribution()(random));
    };
    for (;;) {
        const double height = between(potLimits::leastHeight, potLimits::mostHeight);
        const double width = between(4, potLimits::mostRadius);
        const double narrowest = between(0.02, 1);
        const int points = static_cast<int>(between(2, random() % 10 == 0 ? 200 : 12));
        Outline outline;
        for (int i = 0; i < points; ++i)
            outline.push_back({std::max(0.5, width * between(narrowest, 1)), height * i / (points - 1)});
        if (thickestWall(outline) >= potLimits::leastWall)
            return formOf(outline, between(potLimits::leastWall, potLimits::mostWall));
    }
}

QString admeshReport(const Form& form)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("pot.stl"), stlOf({form}));
    const QString report = outputOf("admesh", {folder.filePath("pot.stl")}).simplified();
    return report.sliced(report.indexOf("Total disconnected")).remove(QRegularExpression(" ?(Volume : \\S+|=.*=)"));
}

} // namespace

class StlTest : public QObject
{
    Q_OBJECT

private slots:
    void isFitToPrint_data() { addTestFormRows(); }
    void isFitToPrint() { VERIFY_SOUND(printFault(currentForm())); }

    void anOrdinaryPotKeepsItsSize()
    {
        const Form form = startingCylinder();
        float top = 0;
        float right = 0;
        for (const Vertex& vertex : meshIn(stlOf({form})).vertices) {
            right = std::max(right, vertex.position[0]);
            top = std::max(top, vertex.position[2]);
        }
        VERIFY_NEAR(top, form.height(), 0.001);
        VERIFY_NEAR(right, widestRadius(form.outline), 0.001);
    }

    void isTheSameInEveryLocale()
    {
        const QByteArray plain = stlOf({startingCylinder()});
        const GermanLocale german;
        if (!german.isSet())
            QSKIP("The locale de_DE.UTF-8 is missing. ./run test builds it.");
        QVERIFY(stlOf({startingCylinder()}) == plain);
    }

    void aThousandRandomPotsAreFitToPrint()
    {
        std::mt19937 random(8);
        for (int i = 0; i < 1000; ++i) {
            const Form form = randomForm(random);
            const std::string fault = printFault(form);
            QVERIFY2(fault.empty(), (fault + ": " + potToJson({.form = form}).toStdString()).c_str());
        }
    }

    void admeshFindsNothingToRepair()
    {
        SKIP_WITHOUT("admesh");
        std::vector<Form> forms;
        for (const auto& [name, form] : testForms())
            forms.push_back(form);
        for (std::mt19937 random(9); forms.size() < 60;)
            forms.push_back(randomForm(random));
        for (const Tool tool : {Tool::Pull, Tool::Rim, Tool::Trim}) {
            for (const char* name : {"vase", "tea bowl"}) {
                Form form = testForms().at(name);
                form.lip = static_cast<Lip>(forms.size() % 4);
                form.lump *= 1.3;
                forms.push_back(stroked(form, {{{30, 60}, {55, 10}, {55, 40}}}, tool));
            }
        }
        if (const QString folder = qEnvironmentVariable("POTTERY_OUTLINES"); !folder.isEmpty()) {
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.csv"})) {
                forms.push_back(formOf(potOutline(readOutline(file.filePath()), 150), 6));
                VERIFY_SOUND(printFault(forms.back()));
            }
        }
        for (const Form& form : forms) {
            QCOMPARE(admeshReport(form),
                     "Total disconnected facets : 0 0 Number of parts : 1 Degenerate facets : 0 Edges fixed : 0 "
                     "Facets removed : 0 Facets added : 0 Facets reversed : 0 Backwards edges : 0 Normals fixed : 0");
        }
    }
};

REGISTER_TEST(StlTest)
#include "StlTest.moc"
