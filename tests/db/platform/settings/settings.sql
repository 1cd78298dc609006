\ir ../../support.psql

delete from platform.setting;
select is(platform.setting_value('require_image'), 'true', 'a setting starts at its default');

select is_empty(
    $$select key from platform.setting_definition d
      where platform.is_valid_setting(d, default_value) is not true$$,
    'every default is a valid value'
);

select is(platform.set_setting(' Require-Image', 'OFF '), 'false', 'spelling does not matter');
select is(platform.setting_value('require_image'), 'false', 'a changed setting is in force');
select is(platform.set_setting('hide_after', '36h')::interval, '36 hours', 'a short unit will do');

select throws_ok($$select platform.set_setting('colour', 'red')$$, 'PT404', 'UNKNOWN_SETTING key');

select
    throws_ok(
        format('select platform.set_setting(%L, %L)', bad.key, bad.value),
        'PT422', 'INVALID_SETTING value', format('%s cannot be "%s"', bad.key, bad.value)
    )
from (
    values
    ('require_image', 'perhaps'), ('hide_after', '3'), ('hide_after', '-1 day'),
    ('menu_interval', '0s'), ('menu_interval', 'often'), ('full_import_at', '25:00'),
    ('shrink_limit_percent', '101'), ('shrink_limit_percent', '0.3'),
    ('stoplist_behaviour', 'blink'), ('hide_after', null)
) as bad (key, value);

delete from platform.setting;
select platform.set_setting('breaker_pause', '2 minutes');
select platform.set_setting('refusal_pause', '900 seconds');
select results_eq(
    $$select key, is_folded from platform.listed_setting
      where key in ('breaker_pause', 'menu_interval', 'refusal_pause', 'site_name') order by key$$,
    $$values ('breaker_pause', false), ('menu_interval', true), ('refusal_pause', true),
        ('site_name', false)$$,
    'an advanced setting is folded only while it equals its default, however that is spelt'
);

select finish();
rollback;
