create view platform.setting_definition (key, type, default_value, allowed, description)
with (security_invoker) as
values
(
    'require_image', 'boolean', 'true', null::text[],
    'Whether a product needs a main image to be published'
),
(
    'copy_iiko_pictures', 'boolean', 'true', null,
    'Whether drafting a product or an option copies iiko''s picture into the library'
),
('media_url', 'url', '/media/', null, 'What the address of every picture starts with, such as a CDN''s'),
(
    'site_url', 'site', '/', null,
    'What the address of every page of the site starts with. "/" is the address that this server was asked at'
),
('site_name', 'text', 'Vitrina', '{1,60}', 'The chain''s name, in the site''s header and titles'),
('site_slogan', 'text', '', '{0,80}', 'The heading of the site''s first page'),
('site_description', 'text', '', '{0,300}', 'What search engines are told of the site''s first page'),
('site_language', 'choice', 'ru', '{ru,en}', 'The language of the pages that search engines read'),
('site_logo', 'picture', '', null, 'The id of a square picture in the library: the site''s logo and icon'),
('site_color', 'color', '#c5361a', null, 'The colour of the site''s buttons'),
('site_background', 'light_color', '#fcf9f4', null, 'The colour of the site''s pages'),
('site_phone', 'phone', '', null, 'The chain''s phone, at the foot of the site'),
('site_email', 'email', '', null, 'The chain''s e-mail, at the foot of the site'),
('max_megapixels', 'integer', '70', '{1,200}', 'The largest picture that is accepted'),
(
    'media_retention', 'interval', '7 days', '{0 seconds,365 days}',
    'How long a stored picture outlives the last reference to it'
),
(
    'stoplist_behaviour', 'choice', 'greyed', '{greyed,hidden}',
    'Whether what is unavailable stays in the menu, marked, or is left out'
),
(
    'directory_interval', 'interval', '1 hour', '{1 second,7 days}',
    'How often organizations, terminal groups and menu lists are fetched'
),
('menu_interval', 'interval', '5 minutes', '{1 second,7 days}', 'How often a menu is fetched'),
(
    'stop_list_interval', 'interval', '45 seconds', '{1 second,7 days}',
    'How often stop lists are fetched'
),
(
    'full_import_at', 'time', '04:30', '{00:00,23:59}',
    'The local time after which a menu is imported in full, even if unchanged'
),
(
    'shrink_limit_percent', 'integer', '30', '{0,100}',
    'The share of live dishes that one reply may remove without a person accepting it'
),
(
    'hide_after', 'interval', '3 days', '{0 seconds,365 days}',
    'How long a missing or invalid dish or modifier sells from its last good state'
),
(
    'hide_after_null_price', 'interval', '30 minutes', '{0 seconds,365 days}',
    'The same for one whose price iiko has removed'
),
(
    'missing_grace', 'interval', '30 minutes', '{0 seconds,7 days}',
    'How long a modifier taken off a dish is still offered'
),
(
    'missing_grace_imports', 'integer', '2', '{1,20}',
    'How many imports in a row without it end that grace early'
),
(
    'replacement_window', 'interval', '3 days', '{0 seconds,365 days}',
    'How long before a dish went missing its replacement may have appeared'
),
(
    'edit_debounce', 'interval', '5 seconds', '{0 seconds,1 minute}',
    'How long edits are gathered before the storefront is rebuilt'
),
('long_stop', 'interval', '1 day', '{1 minute,365 days}', 'When the board calls a stop long'),
(
    'unusual_price_percent', 'integer', '25', '{1,1000}',
    'How far from the chain''s median the board calls a price unusual'
),
(
    'login_phone_prefixes', 'prefixes', '+79', null,
    'What a phone must start with to be sent a sign-in code'
),
('login_codes_per_phone', 'integer', '6', '{1,100}', 'How many codes one phone is sent in 24 hours'),
('login_codes_per_address', 'integer', '50', '{1,100000}', 'How many codes one address gets in 24 hours'),
(
    'login_codes_per_day', 'integer', '2000', '{1,100000}',
    'How many SMS are sent in 24 hours in all. Those about orders may take a quarter'
),
('name_lookups_per_day', 'integer', '9000', '{0,100000}', 'How many calls DaData gets in 24 hours'),
(
    'refusal_pause', 'interval', '15 minutes', '{1 second,1 day}',
    'How long a key or a request that iiko refused is left alone'
),
(
    'breaker_pause', 'interval', '60 seconds', '{1 second,1 hour}',
    'How long a key is left alone once half of its last 20 calls have failed'
),
(
    'alert_gathering', 'interval', '1 minute', '{0 seconds,1 hour}',
    'How long alerts for a chat are gathered into one message'
),
(
    'message_retention', 'interval', '30 days', '{2 days,3650 days}',
    'How long the record of a message to a phone, a chat or a site is kept'
),
(
    'order_send_timeout', 'interval', '3 minutes', '{15 seconds,1 hour}',
    'How long an order may take to reach the kitchen before it fails'
),
(
    'payment_timeout', 'interval', '15 minutes', '{1 second,1 hour}',
    'How long an order waits to be paid online, holding its stock'
),
(
    'order_poll_interval', 'interval', '30 seconds', '{1 second,1 hour}',
    'How often iiko is asked about a restaurant''s open orders'
),
('guest_open_orders', 'integer', '3', '{1,1000}', 'How many orders a guest may have under way'),
('guest_preorders', 'integer', '10', '{1,1000}', 'How many orders a guest may have for a later time'),
('order_max_dishes', 'integer', '200', '{1,100000}', 'How many dishes one order may hold'),
('guest_daily_orders', 'integer', '15', '{1,1000}', 'How many orders a guest may place in 24 hours'),
(
    'restaurant_daily_orders', 'integer', '1000', '{1,100000}',
    'How many orders a restaurant is sent in 24 hours. iiko may block a key for more than 1,000'
),
(
    'order_contact_retention', 'interval', '365 days', '{2 days,3650 days}',
    'How long an order keeps its name, phone, address and comment'
),
(
    'undo_period', 'interval', '400 days', '{1 day,3650 days}',
    'How long an edit can be undone, and a deleted picture is kept for that'
),
('backup_at', 'time', '00:30', '{00:00,23:59}', 'When the nightly backup is taken, in UTC'),
(
    'backup_retention', 'interval', '14 days', '{1 day,3650 days}',
    'How long nightly backups are kept. The newest three always are'
),
(
    'journal_retention', 'interval', '7 days', '{1 hour,3650 days}',
    'How long runs, their issues and the scheduler''s history are kept'
),
(
    'stop_history_retention', 'interval', '400 days', '{1 day,3650 days}',
    'How long an ended stop is remembered'
);

comment on view platform.setting_definition is
'Every setting. "allowed" holds the choices, or the least and greatest value.';

grant select on platform.setting_definition to vitrina_staff;
