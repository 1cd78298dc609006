create function notification.chat_phrase(key text, language text)
returns text
language sql immutable
as $$
    select coalesce(min(case language when 'ru' then p.ru else p.en end), key)
    from (values
        (
            'LINKED', 'Чат подключён к Vitrina. Сюда будут приходить оповещения для: %s.',
            'This chat is linked to Vitrina. It will get the alerts of %s.'
        ),
        (
            'TEST', 'Проверка связи от Vitrina. Сюда приходят оповещения для: %s.',
            'A test message from Vitrina. This chat gets the alerts of %s.'
        ),
        (
            'HELP', 'Чтобы получать оповещения, пришлите код из настроек уведомлений Vitrina.',
            'To get alerts, send the code from your notification settings in Vitrina.'
        ),
        (
            'BAD_CODE', 'Код неверен, устарел или уже использован. Получите новый в настройках уведомлений.',
            'That code is wrong, expired or used. Get a new one in your notification settings.'
        ),
        ('MORE', '… и ещё %s', '… and %s more'),
        ('MORE_PLACES', ' и ещё %s', ' and %s more'),
        ('FAILED_ORDERS', 'Заказы требуют внимания', 'Orders that need attention'),
        ('CLOSURES', 'Приём заказов', 'Taking orders'),
        ('ORDERING_STOPPED', 'приём заказов остановился в %s: %s', 'stopped taking orders at %s: %s'),
        (
            'ORDERING_REOPENED', 'снова принимает заказы (остановка в %s: %s)',
            'takes orders again (it stopped at %s: %s)'
        ),
        ('DAILY_LIMIT', 'исчерпан лимит заказов на сутки', 'the daily limit of orders is reached'),
        ('TILL_OFFLINE', 'касса не на связи', 'the till is offline'),
        ('TILL_ASLEEP', 'касса в спящем режиме', 'the till is asleep'),
        ('IIKO_DOWN', 'iiko не отвечает', 'iiko is not answering'),
        ('WORKER_DOWN', 'на сервере остановился обработчик', 'the server''s worker is down'),
        (
            'NO_CONNECTION', 'iiko не принимает ключ или не отдаёт типы заказов и оплат',
            'iiko refuses the key, or gives no order and payment types'
        ),
        ('NO_ORDER_TYPE', 'в iiko нет подходящего типа заказа', 'iiko lists no order type that fits'),
        ('NO_PAYMENT_TYPE', 'в iiko нет подходящего типа оплаты', 'iiko lists no payment type that fits'),
        (
            'FEE_NOT_ALLOWED', 'любая доставка платная, а в настройках это не разрешено',
            'every delivery has a fee, and the settings allow none'
        ),
        ('HELD_IMPORTS', 'Импорт ждёт подтверждения', 'Imports waiting to be accepted'),
        ('STALE_DATA', 'Обновление данных из iiko', 'Updates from iiko'),
        ('INCIDENTS', 'Инциденты', 'Incidents'),
        ('ORDER_FAILED', 'заказ №%s на %s %s: %s', 'order %s for %s %s: %s'),
        (
            'ORDER_FOUND', 'заказ №%s на %s %s всё же попал на кассу, а гость видит отказ: %s',
            'order %s for %s %s is at the till after all, while its guest sees a failure: %s'
        ),
        (
            'ORDER_NOT_CANCELLED', 'заказ №%s на %s %s не удалось отменить, отмените его на кассе',
            'order %s for %s %s could not be cancelled, so cancel it at the till'
        ),
        (
            'ORDER_TOTAL_DIFFERS', 'заказ №%s на %s %s: касса насчитала %s',
            'order %s for %s %s: the till counts %s'
        ),
        ('ORDER_TERMS', 'типы заказов и оплат', 'order and payment types'),
        ('ORDER_REJECTED', 'iiko отклонила заказ, снято с продажи', 'iiko rejected an order, now off sale'),
        ('TIMED_OUT', 'не удалось передать вовремя', 'could not be passed on in time'),
        ('UNCONFIRMED', 'нет подтверждения, проверьте на кухне', 'not confirmed, so ask the kitchen'),
        ('KITCHEN_OFFLINE', 'касса не на связи', 'the till is offline'),
        ('DISH_UNAVAILABLE', 'iiko не принимает одно из блюд', 'iiko refuses one of the dishes'),
        (
            'DELIVERY_FEE', 'платная доставка не разрешена в настройках заказов',
            'the ordering settings allow no delivery fee'
        ),
        (
            'DELIVERY_SETUP', 'проверьте зоны доставки в iiko: адрес не закреплён за этой кассой',
            'check the delivery zones in iiko, which do not give the address to this till'
        ),
        ('REJECTED', 'отклонён в iiko', 'refused by iiko'),
        ('ACCOUNT_DELETED', 'гость удалил учётную запись', 'the guest deleted their account'),
        ('HELD', 'из меню пропало слишком много блюд', 'too many dishes are gone from the menu'),
        ('STALE', '%s: нет обновлений %s мин', '%s not updated for %s min'),
        ('MENU', 'меню', 'menu'),
        ('STOP_LIST', 'стоп-лист', 'stop list'),
        ('FRESH', 'данные снова обновляются', 'up to date again'),
        ('ITEM_MISSING', 'нет в меню iiko', 'gone from iiko''s menu'),
        ('SIZE_MISSING', 'размера нет в меню iiko', 'the size is gone from iiko''s menu'),
        ('POSSIBLE_REPLACEMENT', 'нет в меню iiko, но есть похожая замена', 'gone, likely replaced'),
        (
            'STAND_IN', 'создано в iiko заново и заменено, нужно подтверждение',
            're-created in iiko and replaced, to be confirmed'
        ),
        (
            'DESCRIPTION_CHANGED', 'в iiko изменилось описание, проверьте состав на сайте',
            'the description changed in iiko, so check the ingredients on the site'
        ),
        ('PRICE_GONE', 'в iiko нет цены', 'no price in iiko'),
        ('PRICE_CONFLICT', 'в iiko разные цены', 'conflicting prices in iiko'),
        ('PRICE_JUMP', 'цена резко изменилась', 'the price changed sharply'),
        ('ITEM_INVALID', 'ошибка в данных iiko', 'invalid data in iiko'),
        ('REQUIRED_GROUP_EMPTY', 'в обязательной группе нечего выбрать', 'a required group has no choices'),
        ('ITEM_RESTORED', 'снова в меню iiko', 'back in iiko''s menu')
    ) p (code, ru, en)
    where p.code = key;
$$;

comment on function notification.chat_phrase is 'The wording of messages, in Russian or English.';
