# NOT Nextcloud. It answers the probe and four occ commands, so that the example is tested without a registry.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}
COPY --chmod=755 php.py /usr/local/bin/php
COPY --chmod=755 php.py /entrypoint.sh
ENTRYPOINT ["/entrypoint.sh"]
CMD ["apache2-foreground"]
