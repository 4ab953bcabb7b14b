<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.spacebirds.SpaceBirds</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Space Birds</name>
  <summary>Shoot down space pigs, or beat them at rocket football</summary>
  <summary xml:lang="es">Derriba cerdos espaciales o gánales al fútbol con cohetes</summary>
  <description>
    <p>
      An arcade game in four modes: a one-life shooter, a campaign with three birds and seven bosses, a daily
      endless run, and rocket football for up to four players, with cups and training.
    </p>
    <p xml:lang="es">
      Un juego arcade con cuatro modos: disparos a una sola vida, una campaña con tres pájaros y siete jefes,
      un reto diario sin fin y fútbol con cohetes para hasta cuatro jugadores, con copas y entrenamiento.
    </p>
    <p>
      The campaign and the football can be played online, with no account. Every run is kept as a replay,
      which you can take over at any moment.
    </p>
    <p xml:lang="es">
      La campaña y el fútbol se pueden jugar en línea, sin necesidad de cuenta. Cada partida se guarda como
      repetición, y puedes tomar el control en cualquier momento.
    </p>
  </description>
  <launchable type="desktop-id">space-birds.desktop</launchable>
  <provides>
    <binary>space-birds</binary>
    <mediatype>application/x-space-birds-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
