#include "sharing/Http.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

namespace pottery
{
namespace
{

class WebDavTarget : public Target
{
public:
    WebDavTarget(const Server& server, const std::stop_token& stop) : m_base(server.address.url), m_http(server, stop)
    {
    }

    void put(const QString& path, const QByteArray& bytes) override
    {
        // Some servers write a PUT in place, so the file takes its name only once it is whole.
        // Nextcloud forbids the ending .part.
        const QUrl whole = urlUnder(m_base, path);
        const QString part = path + '.' + DataFolder::uniqueName().left(8) + ".tmp";
        makeFolder(whole.adjusted(QUrl::RemoveFilename));
        const QUrl partUrl = urlUnder(m_base, part);
        Http::Answer answer = m_http.ask({"PUT", partUrl, {"Content-Type: application/octet-stream"}, bytes});
        if (answer.isSuccess())
            answer = m_http.ask({"MOVE", partUrl, {"Destination: " + whole.toEncoded(), "Overwrite: T"}});
        if (!answer.isSuccess())
            m_leftovers.insert(path, part);
        clearLeftoversOf(path);
        require(answer);
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        const Http::Answer answer = m_http.ask({.url = urlUnder(m_base, path), .mostMegabytes = mostMegabytes});
        return answer.isMissing() ? std::nullopt : std::optional(require(answer));
    }

    QStringList list(const QString& folder) override { return namesIn(folder, propertiesOf(folder + '/', 1)); }

    QStringList present(const QString& folder, const QStringList& names) override
    {
        const Http::Answer listing = propertiesOf(folder + '/', 1);
        const QStringList listed = listing.status == takenForItsPage ? QStringList() : namesIn(folder, listing);
        const auto isThere = [&](const QString& name) {
            if (listing.status != takenForItsPage)
                return listed.contains(name);
            const Http::Answer file = propertiesOf(folder + '/' + name, 0);
            return !file.isMissing() && !require(file).isEmpty();
        };
        QStringList found;
        std::ranges::copy_if(names, std::back_inserter(found), isThere);
        return found;
    }

    void removeFolder(const QString& folder) override
    {
        constexpr int partlyFailed = 207;
        const QUrl url = urlUnder(m_base, folder + '/');
        m_folders.remove(url);
        Http::Answer answer = m_http.ask({"DELETE", url});
        if (answer.status == takenForItsPage) {
            m_http.ask({"DELETE", urlUnder(m_base, folder + '/' + pageName)});
            answer = m_http.ask({"DELETE", url});
        }
        if (answer.status == partlyFailed)
            Http::refuse({500});
        if (!answer.isMissing())
            require(answer);
    }

private:
    /// Apache takes any request about a folder that has a page for one about the page, and then refuses the method.
    static constexpr int takenForItsPage = 405;

    static QByteArray require(const Http::Answer& answer)
    {
        if (!answer.isSuccess())
            Http::refuse(answer);
        return answer.body;
    }

    Http::Answer propertiesOf(const QString& path, int depth)
    {
        return m_http.ask({"PROPFIND",
                           urlUnder(m_base, path),
                           {"Depth: " + QByteArray::number(depth), "Content-Type: application/xml"},
                           R"(<?xml version="1.0"?><propfind xmlns="DAV:"><prop><resourcetype/></prop></propfind>)"});
    }

    QStringList namesIn(const QString& folder, const Http::Answer& listing)
    {
        if (listing.isMissing())
            return {};
        QXmlStreamReader xml(require(listing));
        if (!xml.readNextStartElement() || xml.name() != u"multistatus")
            Http::refuseListing();
        QStringList names;
        while (!xml.atEnd() && names.size() <= mostListed) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"href")
                names.append(QUrl(xml.readElementText().trimmed()).fileName());
        }
        if (xml.hasError() || !xml.atEnd())
            Http::refuseListing();
        names.removeAll("");
        takeOutLeftovers(folder, names);
        return names;
    }

    /// A kiosk that is cut off in mid-upload leaves part of a file. Another may be writing it still, so it is cleared
    /// only once the whole file is there.
    void takeOutLeftovers(const QString& folder, QStringList& names)
    {
        static const QRegularExpression form(R"(\A([a-z0-9][a-z0-9.-]*)\.[0-9a-f]{8}\.tmp\z)");
        for (const QString& name : names.filter(form)) {
            const QString whole = form.match(name).captured(1);
            m_leftovers.insert(folder + '/' + whole, folder + '/' + name);
            if (names.contains(whole))
                clearLeftoversOf(folder + '/' + whole);
        }
        names.removeIf([](const QString& name) { return name.contains(form); });
    }

    /// One that the server will not delete does no harm.
    void clearLeftoversOf(const QString& path)
    {
        for (const QString& part : m_leftovers.values(path))
            m_http.ask({"DELETE", urlUnder(m_base, part)});
        m_leftovers.remove(path);
    }

    /// Servers differ in how they say that it is there already, so any other failure is left for the PUT to report.
    void makeFolder(const QUrl& url)
    {
        constexpr int parentIsMissing = 409;
        if (m_folders.contains(url) || url.path() == "/")
            return;
        if (m_http.ask({"MKCOL", url}).status == parentIsMissing) {
            makeFolder(url.resolved(QUrl("..")));
            m_http.ask({"MKCOL", url});
        }
        m_folders.insert(url);
    }

    QUrl m_base;
    Http m_http;
    QSet<QUrl> m_folders;
    /// By the path of the file that they were to be.
    QMultiMap<QString, QString> m_leftovers;
};

} // namespace

std::unique_ptr<Target> webDavTarget(const Server& server, const std::stop_token& stop)
{
    return std::make_unique<WebDavTarget>(server, stop);
}

} // namespace pottery
