#include "sharing/ConnectionCheck.h"

#include "exports/Glb.h"
#include "sharing/Http.h"

namespace pottery
{
namespace
{

class ConnectionCheck
{
    DECLARE_MESSAGES(ConnectionCheck)

public:
    ConnectionCheck(Target& target, const QString& potFolder, QUrl publicAddress, const std::stop_token& stop)
        : m_target(target), m_publicAddress(std::move(publicAddress)), m_phone({}, stop),
          m_word(DataFolder::uniqueName().toUtf8()), m_pot(potFolder), m_viewer("viewer/test-" + m_word),
          m_log("changes/test-" + m_word), m_withdrawn("withdrawn/test-" + m_word)
    {
    }

    void run()
    {
        try {
            store();
            if (!m_publicAddress.isEmpty())
                visit();
        } catch (const FileError&) {
            tidyUpAfterTrouble();
            throw;
        }
        removeAll();
        checkIsGone();
    }

private:
    [[nodiscard]] QString page() const { return m_pot + '/' + pageName; }

    void store()
    {
        // One is of its true size, because nginx, for one, takes only 1 MB unless it is told otherwise.
        for (const QString& name : m_potFiles)
            m_target.put(m_pot + '/' + name, name == "pot.glb" ? m_word.leftJustified(mostWorkedGlbBytes) : m_word);
        m_target.put(m_viewer + "/test.js", m_word);
        m_target.put(m_withdrawn + "/test.txt", m_word);
        m_target.put(m_log + "/test.txt", "\n");
        m_target.put(m_log + "/test.txt", m_word); // an upload that was cut off is done again
        if (m_target.present(m_pot, m_potFiles).size() != m_potFiles.size() ||
            !m_target.list(m_log).contains("test.txt") || m_target.get(m_log + "/test.txt", 1) != m_word ||
            m_target.get(m_pot + "/pot.json", 1) != m_word)
            throw ServerTrouble(tr("The server took a file, but did not give it back."));
    }

    void visit()
    {
        try {
            for (const QString& name : m_potFiles)
                readAsPhone(m_pot + '/' + name);
            const Http::Answer shown = readAsPhone(page());
            if (!shown.headers["content-type"].toLower().startsWith("text/html") ||
                shown.headers["content-disposition"].toLower().startsWith("attachment"))
                throw FileError(tr("It sends a page as a download, so a phone would not show it."));
            if (!readAsPhone(m_viewer + "/test.js").headers["content-type"].toLower().contains("javascript"))
                throw FileError(tr("It does not send a script as a script, so pages would have no 3D view."));
        } catch (const FileError& error) {
            throw ServerTrouble(tr("The server works, but the public address does not.") + ' ' + error.message());
        }
    }

    Http::Answer readAsPhone(const QString& path)
    {
        Http::Answer answer = m_phone.ask({.url = urlUnder(m_publicAddress, path)});
        if (!answer.body.startsWith(m_word))
            throw FileError(ConnectionCheck::tr("It does not give the server's files to a visitor with no password."));
        return answer;
    }

    void removeAll()
    {
        try {
            for (const QString& folder : {m_pot, m_viewer, m_log, m_withdrawn})
                m_target.removeFolder(folder);
        } catch (const FileError& error) {
            throw ServerTrouble(staysPublic() + ' ' + error.message());
        }
    }

    void tidyUpAfterTrouble()
    {
        try {
            removeAll();
        } catch (const FileError&) {
            return; // the first trouble is the one to tell
        }
    }

    void checkIsGone()
    {
        if (!m_target.present(m_pot, m_potFiles).isEmpty())
            throw ServerTrouble(staysPublic());
        if (m_publicAddress.isEmpty())
            return;
        // A cache may rightly keep it for some minutes. One that will not be got round gives the age of its copy.
        QUrl fresh = urlUnder(m_publicAddress, m_pot + "/pot.stl");
        fresh.setQuery("again");
        if (const Http::Answer answer = m_phone.ask({.url = fresh, .headers = {"Cache-Control: no-cache"}});
            answer.body == m_word && !answer.headers.contains("age"))
            throw ServerTrouble(staysPublic());
    }

    static Message staysPublic() { return tr("The server does not remove files, so a hidden pot would stay public."); }

    Target& m_target;
    QUrl m_publicAddress;
    Http m_phone;
    QByteArray m_word;
    QString m_pot;
    QString m_viewer;
    QString m_log;
    QString m_withdrawn;
    QStringList m_potFiles{"pot.stl", "pot.glb", "photo.jpg", "pot.json", pageName};
};

} // namespace

void checkConnection(Target& target, const QString& potFolder, const QUrl& publicAddress, const std::stop_token& stop)
{
    ConnectionCheck(target, potFolder, publicAddress, stop).run();
}

} // namespace pottery
