<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cattan" tilewidth="174" tileheight="200" tilecount="8" columns="8">
 <image source="cattan.png" width="1392" height="200" />
 <tile id="0" type="forest" />
 <tile id="1" type="pasture" />
 <tile id="2" type="fields" />
 <tile id="3" type="hills" />
 <tile id="4" type="mountains" />
 <tile id="5" type="desert" />
 <tile id="6" type="sea" />
 <tile id="7" type="random" />
</tileset>
