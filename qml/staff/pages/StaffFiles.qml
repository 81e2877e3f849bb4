import QtQuick
import Pottery.Staff
import Pottery.Ui

StaffPage {
    id: root

    function exportByCode(title: string, code: string) {
        const path = door.gallery.find(code.replace(/\D/g, ""));
        if (path !== "")
            sheets.carry(FileJobs.ExportKeepsakes, title, [path]);
        else if (code !== "")
            sheets.explain(qsTr("No pot has that code."));
    }

    Form {
        ActionRow {
            key: "backUp"
            name: qsTr("Back up everything")
            meaning: qsTr("Pots, settings, content and figures. The PIN stays here.")
            iconName: "export"
            verb: qsTr("Back up")
            onClicked: root.sheets.carry(FileJobs.BackUp, name, [])
        }

        ActionRow {
            key: "restore"
            name: qsTr("Restore a backup")
            meaning: qsTr("Open the backup's own folder. No pot is removed.")
            iconName: "import"
            verb: qsTr("Restore")
            onClicked: root.sheets.carry(FileJobs.Restore, name, [])
        }

        ActionRow {
            key: "exportPots"
            name: qsTr("Export the gallery for another kiosk")
            meaning: qsTr("Hidden and deleted pots are left out. For keepsakes, tick pots under Gallery.")
            iconName: "export"
            verb: qsTr("Export")
            onClicked: root.sheets.carry(FileJobs.ExportPots, name, [])
        }

        ActionRow {
            key: "exportByCode"
            name: qsTr("Export a visitor's pot by its code")
            meaning: qsTr("For a 3D printer, as a glazed model and as a postcard.")
            iconName: "code"
            verb: qsTr("Export")
            onClicked: root.sheets.askForText(name, "", code => root.exportByCode(name, code))
        }

        ActionRow {
            key: "importPots"
            name: qsTr("Import pots")
            meaning: qsTr("A pot's JSON file, or a folder of them.")
            iconName: "import"
            verb: qsTr("Import")
            onClicked: root.sheets.carry(FileJobs.ImportPots, name, [])
        }

        ActionRow {
            key: "importContent"
            name: qsTr("Import content")
            meaning: qsTr("Your own glazes, pieces to copy and translations.")
            iconName: "import"
            verb: qsTr("Import")
            onClicked: root.sheets.carry(FileJobs.ImportContent, name, [])
        }
    }
}
