import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { CACHE_FOR_EVER, CHECK_EACH_TIME } from './caching';
import { contentSecurityPolicy } from './contentSecurityPolicy';
import type { PortalFile } from './portalFile';
import type { SiteOptions } from './siteOptions';

const COMPRESSED_TYPES = { js: 'text/javascript', css: 'text/css', svg: 'image/svg+xml' };
const BODY_MIB = (2 * LIMITS.fileBytes) / 2 ** 20;

function listening({ url, tls }: SiteOptions): string {
  if (!tls) return `listen ${url.port || 80};`;
  return `listen ${url.port || 443} ssl http2;
  ssl_certificate "${tls.certificate}";
  ssl_certificate_key "${tls.key}";
  ssl_protocols TLSv1.2 TLSv1.3;`;
}

function redirectToHttps({ url, tls }: SiteOptions): string {
  if (!tls || url.port) return '';
  return `
server {
  listen 80;
  server_name ${url.hostname};
  return 301 ${url.origin}$request_uri;
}
`;
}

function verifyCentral({ central, centralCa }: SiteOptions): string {
  if (central.protocol !== 'https:') return '';
  return `
    # Left alone, nginx would send passwords to whoever answers at that address.
    proxy_ssl_verify on;
    proxy_ssl_verify_depth 4;
    proxy_ssl_trusted_certificate "${centralCa}";
    proxy_ssl_server_name on;
    proxy_ssl_protocols TLSv1.2 TLSv1.3;`;
}

function brotliLocation([extension, type]: [string, string]): string {
  return `
    location ~ /assets/.+\\.${extension}\\.br$ {
      internal;
      gzip off;
      default_type ${type};
      set $amc_caching "${CACHE_FOR_EVER}";
      set $amc_encoding br;
    }`;
}

/** A file for nginx's `http` block. It needs no module beyond those of Debian's smallest build. */
export function siteNginxConfig(portal: PortalFile, site: SiteOptions): string {
  const hsts = site.tls
    ? '\n    add_header Strict-Transport-Security "max-age=31536000; includeSubDomains" always;'
    : '';
  return `# Written by \`amc-portal site\`. To change it, edit portal.json and run the command again.
${redirectToHttps(site)}
server {
  ${listening(site)}
  server_name ${site.url.hostname};
  server_tokens off;
  root "${site.folder}/public";

  types {
    text/html html;
    application/json json;
    ${Object.entries(COMPRESSED_TYPES)
      .map(([extension, type]) => `${type} ${extension};`)
      .join('\n    ')}
    image/png png;
    image/jpeg jpg jpeg;
    image/gif gif;
    image/webp webp;
  }
  default_type application/octet-stream;
  gzip on;
  gzip_types application/json ${Object.values(COMPRESSED_TYPES).join(' ')};

  set $amc_caching "${CHECK_EACH_TIME}";
  set $amc_encoding "";
  set $amc_brotli_file "";

  # The central server sets the headers of these replies.
  location ^~ /api/ {
    proxy_pass ${site.central.origin};
    # With "Connection: close", a server that refuses an upload would hang up before saying why.
    proxy_http_version 1.1;
    proxy_set_header Connection "";
    # What the browser itself sends in these is dropped.
    proxy_set_header X-Forwarded-For $remote_addr;
    proxy_set_header X-Forwarded-Proto $scheme;
    proxy_set_header X-Forwarded-Host "";
    # Above the portal's own limit, so that the portal is the one to explain it.
    client_max_body_size ${BODY_MIB}m;
    # A large import sends nothing until it is stored.
    proxy_read_timeout 15m;
    proxy_connect_timeout 10s;
    error_page 502 504 = @unavailable;
    gzip off;${verifyCentral(site)}
  }

  # The API's form of a failure, which the pages translate.
  location @unavailable {
    types { }
    default_type application/json;
    return 503 '{"code":"server_unavailable","message":"The central portal did not answer. If you were saving something, check whether it was stored before you try again."}';
  }

  location / {
    # A location with an add_header of its own loses all of these, so those below set variables.
    add_header Content-Security-Policy "${contentSecurityPolicy(portal)}" always;${hsts}
    add_header X-Content-Type-Options nosniff always;
    add_header X-Frame-Options DENY always;
    add_header Referrer-Policy no-referrer always;
    add_header Cross-Origin-Opener-Policy same-origin always;
    add_header Cross-Origin-Resource-Policy same-origin always;
    # Without "always": a 404 must not be kept for a year.
    add_header Cache-Control $amc_caching;
    add_header Content-Encoding $amc_encoding;
    add_header Vary Accept-Encoding;

    try_files $uri /index.html;

    # The builds hold brotli copies, and brotli_static is not part of nginx.${Object.entries(COMPRESSED_TYPES).map(brotliLocation).join('')}
    location ~ /assets/ {
      set $amc_caching "${CACHE_FOR_EVER}";
      if ($http_accept_encoding ~ "\\bbr\\b(?!;q=0(\\.0*)?(,|$))") {
        set $amc_brotli_file $request_filename.br;
      }
      if (-f $amc_brotli_file) {
        rewrite ^(.*)$ $1.br last;
      }
    }

    # A missing file is a 404, not the page.
    location ~ ^/modules/|\\.\\w+$ {
      try_files $uri =404;
    }
  }
}
`;
}
