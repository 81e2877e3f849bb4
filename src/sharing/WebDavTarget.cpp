#include "sharing/Http.h"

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
        const QUrl part = urlUnder(m_base, path + '.' + DataFolder::uniqueName().left(8) + ".tmp");
        makeFolder(whole.adjusted(QUrl::RemoveFilename));
        require(m_http.ask({"PUT", part, {"Content-Type: application/octet-stream"}, bytes}));
        require(m_http.ask({"MOVE", part, {"Destination: " + whole.toEncoded(), "Overwrite: T"}}));
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        const Http::Answer answer = m_http.ask({.url = urlUnder(m_base, path), .mostMegabytes = mostMegabytes});
        return answer.isMissing() ? std::nullopt : std::optional(require(answer));
    }

    QStringList list(const QString& folder) override
    {
        const Http::Answer answer =
            m_http.ask({"PROPFIND",
                        urlUnder(m_base, folder + '/'),
                        {"Depth: 1", "Content-Type: application/xml"},
                        R"(<?xml version="1.0"?><propfind xmlns="DAV:"><prop><resourcetype/></prop></propfind>)"});
        if (answer.isMissing())
            return {};
        QXmlStreamReader xml(require(answer));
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
        return names;
    }

    void removeFolder(const QString& folder) override
    {
        constexpr int partlyFailed = 207;
        const QUrl url = urlUnder(m_base, folder + '/');
        m_folders.remove(url);
        if (const Http::Answer answer = m_http.ask({"DELETE", url}); answer.status == partlyFailed)
            Http::refuse({500});
        else if (!answer.isMissing())
            require(answer);
    }

private:
    static QByteArray require(const Http::Answer& answer)
    {
        if (!answer.isSuccess())
            Http::refuse(answer);
        return answer.body;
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
};

} // namespace

std::unique_ptr<Target> webDavTarget(const Server& server, const std::stop_token& stop)
{
    return std::make_unique<WebDavTarget>(server, stop);
}

} // namespace pottery
