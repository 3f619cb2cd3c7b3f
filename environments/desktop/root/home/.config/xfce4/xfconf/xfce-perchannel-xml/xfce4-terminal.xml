<?xml version="1.0" encoding="UTF-8"?>
<!-- xfce4-terminal 1.1 reads this, and earlier ones terminalrc. -->
<channel name="xfce4-terminal" version="1.0">
  <property name="font-name" type="string" value="DejaVu Sans Mono 11"/>
  <property name="misc-default-geometry" type="string" value="92x24"/>
  <property name="misc-cursor-blinks" type="bool" value="false"/>
  <property name="color-background" type="string" value="#1e1e24"/>
  <property name="color-foreground" type="string" value="#e8e6e3"/>
</channel>
