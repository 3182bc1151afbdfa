// Domains at which strangers have neighbouring addresses. A company that is taken for one loses little:
// its colleagues count as one sender again once the hotel lists it as an agency.

/** Providers under many endings, such as yahoo.com and yahoo.co.jp. */
const BRANDS = `
  gmail googlemail outlook hotmail live msn windowslive yahoo ymail rocketmail icloud me mac aol aim proton
  protonmail pm gmx web zoho zohomail mail email yandex fastmail tutanota tutamail tuta hushmail lycos inbox
  comcast verizon att btinternet orange free t-online libero bigpond tiscali wanadoo posteo freemail
  qq foxmail 163 126 139 189 yeah sina sohu aliyun naver daum hanmail rediffmail nifty`;

const DOMAINS = {
  china: `
    tom.com 188.com 21cn.com 21cn.net 263.net 263.com 263.net.cn x263.net wo.cn wo.com.cn 88.com 111.com
    2980.com sogou.com netease.com china.com chinaren.com citiz.net eyou.com online.sh.cn petalmail.com`,
  taiwan: `
    hinet.net pchome.com.tw seed.net.tw so-net.net.tw kimo.com yam.com xuite.net url.com.tw mail2000.com.tw
    giga.net.tw apol.com.tw tfn.net.tw kbronet.com.tw`,
  hongKong: `netvigator.com hkbn.net hknet.com i-cable.com hgcbroadband.com ctimail.com hongkong.com macau.ctm.net`,
  japan: `
    ne.jp au.com softbank.jp rakumail.jp rakuten.jp uqmobile.jp mineo.jp goo.jp excite.co.jp
    infoseek.jp livedoor.com plala.or.jp asahi-net.or.jp iij4u.or.jp nuro.jp eonet.jp commufa.jp bbiq.jp zaq.jp`,
  korea: `kakao.com nate.com korea.com dreamwiz.com empas.com empal.com paran.com chol.com hanafos.com kornet.net unitel.co.kr`,
  southEastAsia: `
    thaimail.com sanook.com chaiyo.com truemail.co.th loxinfo.co.th csloxinfo.com ksc.th.com ji-net.com
    anet.net.th inet.co.th samart.co.th asianet.co.th singnet.com.sg starhub.net.sg pacific.net.sg streamyx.com tm.net.my`,
  britainAndIreland: `
    sky.com btopenworld.com talktalk.net talk21.com virginmedia.com virgin.net ntlworld.com blueyonder.co.uk
    plus.com o2.co.uk eircom.net`,
  westernEurope: `
    freenet.de arcor.de online.de vodafone.de vodafonemail.de kabelmail.de unitybox.de mailbox.org magenta.de
    aon.at a1.net chello.at bluewin.ch sunrise.ch hispeed.ch laposte.net sfr.fr neuf.fr bbox.fr numericable.fr
    club-internet.fr aliceadsl.fr ziggo.nl kpnmail.nl kpnplanet.nl planet.nl hetnet.nl home.nl xs4all.nl casema.nl
    chello.nl upcmail.nl telfort.nl telenet.be skynet.be proximus.be mailfence.com startmail.com`,
  southernEurope: `
    virgilio.it alice.it tim.it tin.it fastwebnet.it iol.it inwind.it telefonica.net movistar.es terra.es ono.com
    sapo.pt otenet.gr mynet.com`,
  northernEurope: `telia.com comhem.se bredband.net spray.se online.no runbox.com jubii.dk elisanet.fi kolumbus.fi luukku.com`,
  easternEurope: `
    wp.pl o2.pl onet.pl onet.eu op.pl interia.pl interia.eu gazeta.pl poczta.fm tlen.pl seznam.cz centrum.cz post.cz
    volny.cz atlas.cz centrum.sk azet.sk zoznam.sk citromail.hu abv.bg ukr.net i.ua meta.ua bk.ru list.ru
    internet.ru rambler.ru ya.ru`,
  americas: `
    sbcglobal.net bellsouth.net pacbell.net swbell.net ameritech.net prodigy.net cox.net charter.net spectrum.net
    rr.com twc.com roadrunner.com earthlink.net mindspring.com optonline.net optimum.net frontier.com
    frontiernet.net windstream.net centurylink.net embarqmail.com q.com suddenlink.net mchsi.com juno.com
    netzero.net netzero.com netscape.net compuserve.com excite.com usa.com usa.net hey.com duck.com pobox.com
    privaterelay.appleid.com mozmail.com rogers.com shaw.ca sympatico.ca bell.net telus.net videotron.ca
    uol.com.br bol.com.br terra.com.br`,
  oceania: `optusnet.com.au iinet.net.au tpg.com.au xtra.co.nz`,
};

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

const ENDING = '(?:\\.[a-z]{2,3}){1,2}';
const PROVIDERS = [
  `(?:${wordsOf(BRANDS).join('|')})${ENDING}`,
  ...Object.values(DOMAINS).flatMap((list) => wordsOf(list).map((domain) => domain.replaceAll('.', '\\.'))),
];

// Test mail gives its companies subdomains of example.com, so only that domain itself is shared.
const SHARED = new RegExp(`(?:(?:^|\\.)(?:${PROVIDERS.join('|')})|^example${ENDING})\\.?$`);

/** Whether the lower-case domain is a mail provider's, or a subdomain of one. */
export function isSharedDomain(domain: string): boolean {
  return SHARED.test(domain);
}
