<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-space-birds-replay">
    <comment>Space Birds replay</comment>
    <comment xml:lang="es">Repetición de Space Birds</comment>
    <icon name="space-birds"/>
    <glob pattern="*.sbreplay"/>
    <magic>
      <match type="string" offset="0" value="\x89SBR\r\n\x1a\n"/>
    </magic>
  </mime-type>
</mime-info>
