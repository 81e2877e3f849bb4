pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Staff
import Pottery.Ui

// A ware, beside a pot that is glazed in it.
EditorPage {
    id: root

    readonly property WareEditor editor: door.wareEditor
    readonly property list<string> colourNames: [qsTr("Glaze"), qsTr("Edges"), qsTr("Pools"), qsTr("Foot")]
    readonly property list<string> qualityNames: [qsTr("Gloss"), qsTr("How well it hides the clay"), qsTr("How far it runs"), qsTr("Clouding"), qsTr("Crackle"), qsTr("Speckles")]
    readonly property bool picking: tab === 1 && editor.hasPicture

    function stage() {
        editor.show(preview.workpiece);
        preview.settle();
    }

    subject: editor
    tabs: [qsTr("Start"), qsTr("Colours"), qsTr("Surface"), qsTranslate("PiecePage", "Label")]
    advice: picking ? qsTr("Touch the photograph to take a colour from it.") : qsTranslate("PiecePage", "Drag to turn it.")

    onSaveWanted: editor.save()
    Component.onCompleted: stage()

    Connections {
        function onPotChanged() {
            root.stage();
        }

        target: root.editor
    }

    view: [
        Preview {
            id: preview

            width: Theme.portrait && root.picking ? parent.width / 2 : parent.width
            height: !Theme.portrait && root.picking ? parent.height / 2 : parent.height
        },
        TouchedPicture {
            x: parent.width - width
            y: parent.height - height
            width: preview.width
            height: preview.height
            visible: root.picking
            editor: root.editor
        }
    ]
    forms: [
        Form {
            visible: root.tab === 0

            WareRow {
                key: "base"
                name: qsTr("Start from")
                glazes: root.editor.glazes
                ware: root.editor.base
                onPicked: id => root.editor.base = id
            }
            ActionRow {
                key: "takeColours"
                name: qsTr("Colours from a photograph")
                iconName: "photo"
                verb: qsTranslate("StaffExhibit", "Choose")
                onClicked: root.sheets.askForFile(name, root.sheets.pictures, path => root.editor.takeColours(path))
            }
            ToggleRow {
                key: "keepsPattern"
                visible: root.editor.hasPattern
                name: qsTr("Keep its pattern")
                lit: root.editor.keepsPattern
                onToggled: root.editor.keepsPattern = !lit
            }
            ToggleRow {
                key: "fineLip"
                name: qsTr("Thin rim, as on porcelain")
                lit: root.editor.hasFineLip
                onToggled: root.editor.hasFineLip = !lit
            }
        },
        Form {
            visible: root.tab === 1

            Row {
                spacing: Theme.smallGap

                Repeater {
                    model: root.colourNames.length

                    Tile {
                        id: swatch

                        required property int index

                        objectName: `colour-${index}`
                        width: Theme.px(188)
                        height: Theme.px(150)
                        text: root.colourNames[index]
                        chosen: root.editor.chosen === index
                        onClicked: root.editor.chosen = index

                        Rectangle {
                            anchors.fill: parent
                            anchors.margins: Theme.px(8)
                            radius: Theme.px(14)
                            color: root.editor.colours[swatch.index]
                        }
                    }
                }
            }
            StepRow {
                key: "hue"
                name: qsTr("Hue")
                leafs: true
                onStepped: way => root.editor.shift(way, 0, 0)
            }
            StepRow {
                key: "strength"
                name: qsTr("Strength of colour")
                onStepped: way => root.editor.shift(0, way, 0)
            }
            StepRow {
                key: "lightness"
                name: qsTr("Lightness")
                onStepped: way => root.editor.shift(0, 0, way)
            }
        },
        Form {
            visible: root.tab === 2

            Repeater {
                model: root.qualityNames.length

                StepRow {
                    required property int index
                    readonly property real share: root.editor.qualities[index]

                    key: `quality-${index}`
                    name: root.qualityNames[index]
                    value: qsTranslate("StaffClay", "%1%").arg(Theme.whole(100 * share))
                    canLower: share > (index === 1 ? 0.15 : 0)
                    canRaise: share < 1
                    onStepped: way => root.editor.setQuality(index, Math.round(10 * share + way) / 10)
                }
            }
        },
        LabelForm {
            visible: root.tab === 3
            editor: root.editor
            sheets: root.sheets
            fields: [ContentEditor.Name, ContentEditor.Period, ContentEditor.Place, ContentEditor.Cause]
        }
    ]
}
